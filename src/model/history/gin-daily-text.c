#include "model/history/gin-daily-text.h"

#include "model/analysis/gin-par.h"
#include "model/base/gin-words.h"
#include "model/text/gin-narrator.h"
#include "util/gin-i18n.h"

static char *
format_day (GinDay day, const char *format)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_utc (gin_day_start (day));

  return g_date_time_format (time, format);
}

char *
gin_daily_date (GinDay day)
{
  /* Translators: a date, as g_date_time_format() takes it. */
  /* xgettext:no-c-format */
  return format_day (day, C_ ("date", "%A %-d %B %Y"));
}

char *
gin_daily_month (GinDay day)
{
  /* Translators: a month, as g_date_time_format() takes it. */
  /* xgettext:no-c-format */
  return format_day (day, C_ ("date", "%OB %Y"));
}

/* In words, since a screen reader may skip a sign. */
static char *
say_score (int score)
{
  const gulong points = (gulong) ABS (score);

  return g_strdup_printf (score < 0 ? ngettext ("minus %d point", "minus %d points", points)
                                    : ngettext ("%d point", "%d points", points),
                          ABS (score));
}

static char *
say_result (int score)
{
  const gulong points = (gulong) ABS (score);

  if (score == 0)
    /* Translators: neither player won. */
    return g_strdup (_ ("A draw."));
  return g_strdup_printf (score > 0 ? ngettext ("Won by %d point.", "Won by %d points.", points)
                                    : ngettext ("Lost by %d point.", "Lost by %d points.", points),
                          ABS (score));
}

static char *
say_state (const GinDailyResult *day, GinDay today)
{
  if (day->state == GIN_DAILY_PLAYED)
    return say_result (day->score);
  if (day->day > today)
    return g_strdup (_ ("Not dealt yet."));
  if (day->state == GIN_DAILY_BEGUN)
    return g_strdup (_ ("Begun, and not finished."));
  return g_strdup (day->practices > 0 ? _ ("Only practised.") : _ ("Not played."));
}

static char *
say_day (const GinDailyResult *day, GinDay today)
{
  g_autofree char *date = gin_daily_date (day->day);
  g_autofree char *state = say_state (day, today);

  /* Translators: a date, then a sentence such as "Won by 12 points." */
  return g_strdup_printf (day->day == today ? _ ("Today, %s. %s") : C_ ("day", "%s. %s"), date,
                          state);
}

GinRow *
gin_daily_cell (const GinDailyResult *day, GinDay today)
{
  GinRow *row = gin_row_take (say_day (day, today));
  g_autofree char *number = format_day (day->day, "%-d");
  g_autofree char *score = gin_words_signed (day->score);

  gin_row_set_title (row, number);
  gin_row_add_value (row, day->state == GIN_DAILY_PLAYED  ? score
                          : day->state == GIN_DAILY_BEGUN ? "…"
                                                          : "");
  if (day->day >= today)
    gin_row_set_style (row, day->day == today ? GIN_ROW_HEADLINE : GIN_ROW_NOTE);
  return row;
}

static char *
say_next_deal (GinDay today)
{
  g_autoptr (GDateTime) next = g_date_time_new_from_unix_local (gin_day_start (today + 1));
  /* Translators: a time of day, as g_date_time_format() takes it. */
  /* xgettext:no-c-format */
  g_autofree char *time = g_date_time_format (next, C_ ("time", "%H:%M"));

  return g_strdup_printf (_ ("The next deal comes at %s."), time);
}

static char *
say_par (GinDay day)
{
  g_autoptr (GinRecord) deal = gin_day_deal (day);

  return gin_narrator_par (gin_par_of (deal));
}

static char *
say_attempt (const GinDailyResult *entry, GinDay day, bool counts)
{
  if (counts)
    return g_strdup (
        _ ("One hand, the same for everyone. This attempt counts, and has no undo or hints."));
  if (entry->state != GIN_DAILY_PLAYED)
    return g_strdup (_ ("Only a first attempt on the day itself counts. Any other is practice."));

  g_autofree char *par = say_par (day);

  /* Translators: %s is a sentence such as "Par: Expert draws." */
  return g_strdup_printf (_ ("%s Another attempt is practice."), par);
}

void
gin_daily_add_status (const GArray *results, GinDay day, GinDay today, bool counts, GPtrArray *rows)
{
  const GinDailyResult entry = gin_daily_results_find (results, day);
  g_autofree char *date = gin_daily_date (day);
  g_autofree char *state = say_state (&entry, today);
  /* Always two lines, so that the calendar below stays where it is. */
  g_autofree char *title = g_strjoin ("\n", date, state, NULL);

  gin_rows_add (rows, GIN_ROW_TOTAL, say_day (&entry, today));
  gin_row_set_title (rows->pdata[rows->len - 1], title);
  gin_rows_add (rows, GIN_ROW_PLAIN, say_attempt (&entry, day, counts));
}

void
gin_daily_add_streaks (const GArray *results, GinDay today, GPtrArray *rows)
{
  const GinStreak played = gin_daily_results_streak (results, today, false);
  const GinStreak won = gin_daily_results_streak (results, today, true);

  gin_rows_add (rows, GIN_ROW_PLAIN,
                g_strdup_printf (_ ("Days played in a row: %d. Your best is %d."), played.current,
                                 played.best));
  gin_rows_add (
      rows, GIN_ROW_PLAIN,
      g_strdup_printf (_ ("Days won in a row: %d. Your best is %d."), won.current, won.best));
  gin_rows_add (rows, GIN_ROW_NOTE, say_next_deal (today));
}

char *
gin_daily_summarize (const GArray *results, GinDay today)
{
  const int streak = gin_daily_results_streak (results, today, false).current;
  GString *text = g_string_new (gin_daily_results_find (results, today).state == GIN_DAILY_PLAYED
                                    ? _ ("Today’s deal is played.")
                                    : _ ("Today’s deal is waiting."));

  if (streak > 0)
    gin_words_add (text, ngettext ("Streak: %d day.", "Streak: %d days.", (gulong) streak), streak);
  return g_string_free (text, FALSE);
}

char *
gin_daily_share (const GArray *results, GinDay day)
{
  g_autofree char *result = say_result (gin_daily_results_find (results, day).score);
  g_autofree char *par = say_par (day);

  /* Translators: a date, and two sentences such as "Won by 12 points." and "Par: Expert draws." */
  return g_strdup_printf (_ ("Gin Rummy daily deal %s. %s %s (Par version %d.) Days in a row: %d."),
                          gin_day_format (day).text, result, par, GIN_PAR_VERSION,
                          gin_daily_results_streak (results, day, false).current);
}

static char *
say_sum (int score, int days, GinPeriod period)
{
  g_autofree char *points = say_score (score);

  if (period == GIN_PERIOD_DAY)
    return g_steal_pointer (&points);
  /* Translators: "40 points in 3 days". */
  return g_strdup_printf (ngettext ("%s in %d day", "%s in %d days", (gulong) days), points, days);
}

/* Takes @text. */
static void
add_score_row (GPtrArray *rows, GinRowStyle style, char *text, const char *title, int score)
{
  GinRow *row = gin_row_take (text);
  g_autofree char *value = gin_words_signed (score);

  gin_row_set_style (row, style);
  gin_row_set_title (row, title);
  gin_row_add_value (row, value);
  g_ptr_array_add (rows, row);
}

static void
add_place (const GinRankingRow *place, GinPeriod period, GPtrArray *rows)
{
  g_autofree char *name =
      /* Translators: %s is the player's name. */
      place->own ? g_strdup_printf (_ ("%s (you)"), place->name.text) : g_strdup (place->name.text);
  g_autofree char *sum = say_sum (place->score, place->days, period);
  g_autofree char *title =
      period == GIN_PERIOD_DAY
          ? g_strdup_printf (C_ ("rank and name", "%d. %s"), place->rank, name)
          : g_strdup_printf (ngettext ("%d. %s, %d day", "%d. %s, %d days", (gulong) place->days),
                             place->rank, name, place->days);

  add_score_row (rows, place->own ? GIN_ROW_TOTAL : GIN_ROW_PLAIN,
                 /* Translators: a rank, a name, and a score such as "12 points". */
                 g_strdup_printf (_ ("Rank %d: %s, %s."), place->rank, name, sum), title,
                 place->score);
}

void
gin_daily_add_ranking (const GinRanking *ranking, GinPeriod period, GPtrArray *rows)
{
  bool own_shown = ranking->own.rank == 0;

  if (ranking->own.rank > 0)
    gin_rows_add (
        rows, GIN_ROW_PLAIN,
        g_strdup_printf (_ ("Your rank is %d of %d."), ranking->own.rank, ranking->players));
  else if (ranking->players > 0)
    gin_rows_add (rows, GIN_ROW_PLAIN,
                  g_strdup_printf (ngettext ("%d player has a result, and you have none.",
                                             "%d players have a result, and you have none.",
                                             (gulong) ranking->players),
                                   ranking->players));
  else
    gin_rows_add (rows, GIN_ROW_PLAIN, g_strdup (_ ("Nobody has a result yet.")));
  for (int i = 0; i < ranking->count; i++)
    {
      add_place (&ranking->places[i], period, rows);
      own_shown |= ranking->places[i].own;
    }
  if (!own_shown)
    add_place (&ranking->own, period, rows);
}

void
gin_daily_add_own (const GArray *results, GinPeriod period, GinDay day, GPtrArray *rows)
{
  const GinDay first = period == GIN_PERIOD_DAY ? day : gin_day_month (day, 0);
  const GinDay last = period == GIN_PERIOD_DAY ? day : gin_day_month (day, 1) - 1;
  int score = 0;
  int days = 0;

  for (GinDay each = last; each >= first; each--)
    {
      const GinDailyResult entry = gin_daily_results_find (results, each);
      g_autofree char *date = gin_daily_date (each);

      if (entry.state != GIN_DAILY_PLAYED)
        continue;
      add_score_row (rows, GIN_ROW_PLAIN, say_day (&entry, GIN_LAST_DAY), date, entry.score);
      score += entry.score;
      days++;
    }

  g_autofree char *sum = say_sum (score, days, period);

  if (days == 0)
    gin_rows_add (rows, GIN_ROW_PLAIN, g_strdup (_ ("You have no result.")));
  else if (period == GIN_PERIOD_MONTH)
    add_score_row (rows, GIN_ROW_TOTAL, g_strdup_printf (_ ("Your total: %s."), sum),
                   _ ("Your total"), score);
}

static char *
say_where (GinLeaderboardClient *leaderboard)
{
  const GinLeaderboardChoice *choice = gin_leaderboard_client_get_choice (leaderboard);
  GinAddress server = choice->server;
  const bool hosted = gin_leaderboard_client_get_hosted_address (leaderboard, &server);

  if (choice->kind == GIN_LEADERBOARD_NONE)
    return g_strdup (
        _ ("You are on no leaderboard, so these are your own results and nothing is sent."));
  if (choice->kind == GIN_LEADERBOARD_HERE && !hosted)
    return g_strdup (_ ("The leaderboard on this computer could not be started."));

  const GinAddress typed = gin_address_shorten (&server);
  g_autofree char *address = gin_address_format (&typed);

  return g_strdup_printf (
      hosted ? _ ("While this game is open, friends can join the leaderboard at %s.")
             : _ ("The leaderboard is at %s."),
      address);
}

void
gin_daily_add_leaderboard (GinLeaderboardClient *leaderboard, GPtrArray *rows)
{
  g_return_if_fail (GIN_IS_LEADERBOARD_CLIENT (leaderboard));

  const int waiting = gin_leaderboard_client_count_waiting (leaderboard);

  if (waiting > 0)
    gin_rows_add (
        rows, GIN_ROW_NOTE,
        g_strdup_printf (ngettext ("%d result is waiting to be sent.",
                                   "%d results are waiting to be sent.", (gulong) waiting),
                         waiting));
  gin_rows_add (rows, GIN_ROW_NOTE, say_where (leaderboard));
}
