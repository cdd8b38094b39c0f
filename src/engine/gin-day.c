#include "engine/gin-day.h"

enum
{
  SECONDS_A_DAY = 24 * 60 * 60
};

/* Far from any number that a person would give as a seed. */
#define FIRST_DAILY_SEED UINT64_C (0xDA11000000000000)

GinDay
gin_day_at (gint64 seconds_since_1970)
{
  return (GinDay) (seconds_since_1970 / SECONDS_A_DAY);
}

GinRecord *
gin_day_deal (GinDay day)
{
  const GinRules rules = gin_rules_standard (NULL);
  const GinSeed seed = gin_seed_from_number (FIRST_DAILY_SEED + (uint64_t) day);
  GinStream stream = gin_stream_start (&seed);
  GinRecord *record = gin_record_new (&rules);
  GinStep step = { .type = GIN_STEP_DEAL, .deal = gin_deal_next (&record->match.table, &stream) };

  step.deal.dealer = 1;
  gin_record_add (record, &step);
  return record;
}
