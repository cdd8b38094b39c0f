#include "model/history/gin-daily-results.h"

#include "util/gin-clock.h"

/* The last day whose counted attempt began here, so that deleting it gives no second try. */
#define BEGUN_NOTE "daily-begun"

GinDay
gin_daily_results_today (void)
{
  return gin_day_at (gin_clock_now ());
}

static void
add_attempt (GinDailyResult *day, const GinSaveInfo *info)
{
  if (!info->practice && !info->assisted && day->state == GIN_DAILY_MISSED)
    {
      day->state = info->finished ? GIN_DAILY_PLAYED : GIN_DAILY_BEGUN;
      day->score = info->stats.total - info->stats.rival_total;
      day->attempt = info->id;
    }
  else if (info->finished)
    day->practices++;
  else
    day->open_practice = info->id;
}

static GArray *
read_days (GinMatchStore *store, GinDay first, GinDay last)
{
  g_autoptr (GArray) attempts = gin_match_store_list_days (store, first, last);
  GArray *results = g_array_new (FALSE, FALSE, sizeof (GinDailyResult));

  for (guint i = 0; i < attempts->len; i++)
    {
      const GinSaveInfo *info = &g_array_index (attempts, GinSaveInfo, i);
      const GinDailyResult day = { info->day };

      if (i == 0 || info[-1].day != info->day)
        g_array_append_val (results, day);
      add_attempt (&g_array_index (results, GinDailyResult, results->len - 1), info);
    }
  return results;
}

GArray *
gin_daily_results_read (GinMatchStore *store)
{
  g_return_val_if_fail (GIN_IS_MATCH_STORE (store), NULL);

  return read_days (store, 0, GIN_LAST_DAY);
}

GinDailyResult
gin_daily_results_find (const GArray *results, GinDay day)
{
  for (guint i = results->len; i > 0 && g_array_index (results, GinDailyResult, i - 1).day >= day;
       i--)
    if (g_array_index (results, GinDailyResult, i - 1).day == day)
      return g_array_index (results, GinDailyResult, i - 1);
  return (GinDailyResult){ day };
}

GinStreak
gin_daily_results_streak (const GArray *results, GinDay today, bool won)
{
  GinStreak streak = { 0 };
  GinDay last = -1;

  for (guint i = 0; i < results->len; i++)
    {
      const GinDailyResult *day = &g_array_index (results, GinDailyResult, i);

      if (day->state != GIN_DAILY_PLAYED || day->day > today)
        continue;
      streak.current = day->day == last + 1 ? streak.current + 1 : 1;
      if (won && day->score <= 0)
        streak.current = 0;
      streak.best = MAX (streak.best, streak.current);
      last = day->day;
    }
  if (last < today - 1)
    streak.current = 0;
  return streak;
}

bool
gin_daily_results_would_count (GinMatchStore *store, const GinDailyResult *day, GinDay today)
{
  g_return_val_if_fail (GIN_IS_MATCH_STORE (store), false);

  g_autofree char *begun = gin_match_store_get_note (store, BEGUN_NOTE);

  if (day->state != GIN_DAILY_MISSED)
    return day->state == GIN_DAILY_BEGUN;
  return day->day == today && day->practices == 0 && *day->open_practice.text == '\0'
         && g_strcmp0 (begun, gin_day_format (today).text) != 0;
}

static GinSave
begin (GinMatchStore *store, GinDay day, bool practice)
{
  g_autoptr (GinRecord) record = gin_day_deal (day);
  GinSave save = gin_save_begin (GIN_SAVE_DAILY);

  save.info.day = day;
  save.info.practice = practice;
  gin_save_set_record (&save, record, 0);
  if (gin_match_store_put (store, &save) && !practice)
    gin_match_store_set_note (store, BEGUN_NOTE, gin_day_format (day).text);
  return save;
}

static bool
load (GinMatchStore *store, const GinSaveId *id, GinSave *save)
{
  g_autoptr (GinRecord) record =
      gin_match_store_get (store, id, save) ? gin_save_read_record (save) : NULL;

  if (record == NULL)
    gin_save_clear (save);
  return record != NULL;
}

GinSave
gin_daily_results_attempt (GinMatchStore *store, GinDay day, GinDay today)
{
  g_return_val_if_fail (GIN_IS_MATCH_STORE (store), (GinSave){ 0 });

  g_autoptr (GArray) results = read_days (store, day, day);
  const GinDailyResult entry = gin_daily_results_find (results, day);
  const bool begun = entry.state == GIN_DAILY_BEGUN;
  GinSave save;

  if (load (store, begun ? &entry.attempt : &entry.open_practice, &save))
    return save;
  return begin (store, day, begun || !gin_daily_results_would_count (store, &entry, today));
}
