#include "model/history/gin-diary.h"

#include "util/gin-clock.h"

/* The last day whose counted attempt began here, so that deleting it gives no second try. */
#define BEGUN_NOTE "daily-begun"

GinDay
gin_diary_today (void)
{
  return gin_day_at (gin_clock_now ());
}

static void
add_attempt (GinDiaryDay *day, const GinSaveInfo *info)
{
  if (!info->practice && !info->assisted && day->state == GIN_DIARY_MISSED)
    {
      day->state = info->finished ? GIN_DIARY_PLAYED : GIN_DIARY_BEGUN;
      day->score = info->tally.total - info->tally.rival_total;
      day->attempt = info->id;
    }
  else if (info->finished)
    day->practices++;
  else
    day->open_practice = info->id;
}

static GArray *
read_days (GinArchive *archive, GinDay first, GinDay last)
{
  g_autoptr (GArray) attempts = gin_archive_list_days (archive, first, last);
  GArray *diary = g_array_new (FALSE, FALSE, sizeof (GinDiaryDay));

  for (guint i = 0; i < attempts->len; i++)
    {
      const GinSaveInfo *info = &g_array_index (attempts, GinSaveInfo, i);
      const GinDiaryDay day = { info->day };

      if (i == 0 || info[-1].day != info->day)
        g_array_append_val (diary, day);
      add_attempt (&g_array_index (diary, GinDiaryDay, diary->len - 1), info);
    }
  return diary;
}

GArray *
gin_diary_read (GinArchive *archive)
{
  return read_days (archive, 0, GIN_LAST_DAY);
}

GinDiaryDay
gin_diary_find (const GArray *diary, GinDay day)
{
  for (guint i = diary->len; i > 0 && g_array_index (diary, GinDiaryDay, i - 1).day >= day; i--)
    if (g_array_index (diary, GinDiaryDay, i - 1).day == day)
      return g_array_index (diary, GinDiaryDay, i - 1);
  return (GinDiaryDay){ day };
}

GinStreak
gin_diary_streak (const GArray *diary, GinDay today, bool won)
{
  GinStreak streak = { 0 };
  GinDay last = -1;

  for (guint i = 0; i < diary->len; i++)
    {
      const GinDiaryDay *day = &g_array_index (diary, GinDiaryDay, i);

      if (day->state != GIN_DIARY_PLAYED || day->day > today)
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
gin_diary_would_count (GinArchive *archive, const GinDiaryDay *day, GinDay today)
{
  g_autofree char *begun = gin_archive_get_note (archive, BEGUN_NOTE);

  if (day->state != GIN_DIARY_MISSED)
    return day->state == GIN_DIARY_BEGUN;
  return day->day == today && day->practices == 0 && *day->open_practice.text == '\0'
         && g_strcmp0 (begun, gin_day_format (today).text) != 0;
}

static GinSave
begin (GinArchive *archive, GinDay day, bool practice)
{
  g_autoptr (GinRecord) record = gin_day_deal (day);
  GinSave save = gin_save_begin (GIN_SAVE_DAILY);

  save.info.day = day;
  save.info.practice = practice;
  gin_save_set_record (&save, record, 0);
  if (gin_archive_put (archive, &save) && !practice)
    gin_archive_set_note (archive, BEGUN_NOTE, gin_day_format (day).text);
  return save;
}

static bool
load (GinArchive *archive, const GinSaveId *id, GinSave *save)
{
  g_autoptr (GinRecord) record =
      gin_archive_get (archive, id, save) ? gin_save_read_record (save) : NULL;

  if (record == NULL)
    gin_save_clear (save);
  return record != NULL;
}

GinSave
gin_diary_attempt (GinArchive *archive, GinDay day, GinDay today)
{
  g_autoptr (GArray) diary = read_days (archive, day, day);
  const GinDiaryDay entry = gin_diary_find (diary, day);
  const bool begun = entry.state == GIN_DIARY_BEGUN;
  GinSave save;

  if (load (archive, begun ? &entry.attempt : &entry.open_practice, &save))
    return save;
  return begin (archive, day, begun || !gin_diary_would_count (archive, &entry, today));
}
