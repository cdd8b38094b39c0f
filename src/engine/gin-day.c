#include "engine/gin-day.h"

#include <string.h>

enum
{
  SECONDS_A_DAY = 24 * 60 * 60,
  JULIAN_1970 = 719163
};

/* Far from any number that a person would give as a seed. */
#define FIRST_DAILY_SEED UINT64_C (0xDA11000000000000)

GinDay
gin_day_at (gint64 seconds_since_1970)
{
  return (GinDay) (seconds_since_1970 / SECONDS_A_DAY);
}

gint64
gin_day_start (GinDay day)
{
  return (gint64) day * SECONDS_A_DAY;
}

static GDate
date_of (GinDay day)
{
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_julian (&date, (guint32) (day + JULIAN_1970));
  return date;
}

static GinDay
day_of (int year, int month, int day_of_month)
{
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_dmy (&date, (GDateDay) day_of_month, (GDateMonth) month, (GDateYear) year);
  return (GinDay) g_date_get_julian (&date) - JULIAN_1970;
}

GinDayText
gin_day_format (GinDay day)
{
  const GDate date = date_of (day);
  GinDayText text;

  g_snprintf (text.text, sizeof text.text, "%04d-%02d-%02d", g_date_get_year (&date),
              (int) g_date_get_month (&date), g_date_get_day (&date));
  return text;
}

bool
gin_day_parse (const char *text, GinDay *day)
{
  static const char shape[] = "0000-00-00";
  int parts[3] = { 0 };

  if (text == NULL || strlen (text) != strlen (shape))
    return false;
  for (int i = 0, part = 0; shape[i] != '\0'; i++)
    if (shape[i] == '-' && text[i] == '-')
      part++;
    else if (shape[i] == '0' && g_ascii_isdigit (text[i]))
      parts[part] = parts[part] * 10 + g_ascii_digit_value (text[i]);
    else
      return false;
  if (parts[0] < 1970
      || !g_date_valid_dmy ((GDateDay) parts[2], (GDateMonth) parts[1], (GDateYear) parts[0]))
    return false;
  *day = day_of (parts[0], parts[1], parts[2]);
  return true;
}

GinDay
gin_day_month (GinDay day, int months)
{
  const GDate date = date_of (day);
  const int month = g_date_get_year (&date) * 12 + (int) g_date_get_month (&date) - 1 + months;

  return day_of (month / 12, month % 12 + 1, 1);
}

int
gin_day_weekday (GinDay day)
{
  const GDate date = date_of (day);

  return (int) g_date_get_weekday (&date) - G_DATE_MONDAY;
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
