/* bench-analysis [MATCHES [GAME]]: analyses matches of each level against Medium. It fails unless
 * error ranks the levels in order, luck averages zero, and taking the luck out of a result at least
 * halves its variance. */

#include "bot/gin-bot.h"
#include "model/analysis/gin-analysis.h"

#include <math.h>

enum
{
  FIRST_SEED = 7000000
};

typedef struct
{
  int count;
  double sum;
  double squares;
} Sample;

static void
add (Sample *sample, double value)
{
  sample->count++;
  sample->sum += value;
  sample->squares += value * value;
}

static double
mean (const Sample *sample)
{
  return sample->sum / sample->count;
}

static double
variance (const Sample *sample)
{
  return sample->squares / sample->count - mean (sample) * mean (sample);
}

static GinRecord *
play (const GinRules *rules, GinLevel level, uint64_t number)
{
  const GinSeed seed = gin_seed_from_number (number);
  GinStream stream = gin_stream_start (&seed);
  GinRecord *record = gin_record_new (rules);
  const GinTable *table = &record->match.table;

  while (table->phase != GIN_PHASE_MATCH_OVER)
    {
      GinStep step = { table->to_move == GIN_NO_SEAT ? GIN_STEP_DEAL : GIN_STEP_MOVE };
      GinView view;

      gin_record_view (record, table->to_move, &view);
      if (step.type == GIN_STEP_DEAL)
        step.deal = gin_deal_next (table, &stream);
      else
        step.move = gin_bot_choose (view.seat == 0 ? level : GIN_LEVEL_MEDIUM, &view, number);
      gin_record_add (record, &step);
    }

  return record;
}

/* Returns whether the luck met its targets. */
static bool
measure (const GinRules *rules, GinLevel level, int matches, double *error)
{
  Sample errors = { 0 };
  Sample luck = { 0 };
  Sample results = { 0 };
  Sample rest = { 0 };
  Sample milliseconds = { 0 };

  for (int i = 0; i < matches; i++)
    {
      g_autoptr (GinRecord) record =
          play (rules, level, FIRST_SEED + (uint64_t) (i * GIN_N_LEVELS) + level);
      const gint64 start = g_get_monotonic_time ();
      g_autoptr (GinAnalysis) analysis = gin_analysis_new (record, 0, GIN_EVERY_HAND, NULL);
      const int *totals = record->match.table.score.totals;

      add (&milliseconds, (double) (g_get_monotonic_time () - start) / 1000);
      add (&errors, gin_skill_error (&analysis->figures.skills[0]));
      add (&luck, analysis->figures.luck[0]);
      add (&results, totals[0] - totals[1]);
      add (&rest, totals[0] - totals[1] - analysis->figures.luck[0]);
    }

  const double doubt = sqrt (variance (&luck) / matches);
  const double share = variance (&rest) / variance (&results);

  *error = mean (&errors);
  g_print ("%s, %s: error %.1f (deviation %.1f), luck %+.1f (standard error %.1f), "
           "%.0f%% of the variance is left, %.0f ms a match\n",
           rules->variant->name, gin_level_name (level), *error, sqrt (variance (&errors)),
           mean (&luck), doubt, 100 * share, mean (&milliseconds));

  return fabs (mean (&luck)) <= 3 * doubt && share <= 0.5;
}

int
main (int argc, char **argv)
{
  const GinVariant *variant = gin_variant_find (argc > 2 ? argv[2] : "gin");
  guint64 matches = 500;
  double before = INFINITY;
  bool is_met = true;

  if (variant == NULL
      || (argc > 1 && !g_ascii_string_to_unsigned (argv[1], 10, 2, 100000, &matches, NULL)))
    {
      g_printerr ("Usage: bench-analysis [MATCHES [GAME]]\n");
      return 2;
    }

  const GinRules rules = gin_rules_standard (variant);

  for (GinLevel level = 0; level < GIN_N_LEVELS; level++)
    {
      double error = 0;

      is_met &= measure (&rules, level, (int) matches, &error) && error < before;
      before = error;
    }

  return is_met ? 0 : 1;
}
