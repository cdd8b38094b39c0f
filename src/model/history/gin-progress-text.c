#include "model/history/gin-progress-text.h"

#include "model/base/gin-words.h"
#include "model/history/gin-statistics-text.h"
#include "model/text/gin-narrator.h"
#include "util/gin-i18n.h"

#include <math.h>

enum
{
  RECENT_PERIODS = 4
};

static int
whole (double figure)
{
  return (int) lround (figure);
}

static void
add_standard (GPtrArray *rows, const GinProgressPeriod *recent, const GinVariant *game)
{
  const int error = whole (gin_skill_error (&recent->skill));
  g_autofree char *standard = g_strdup_printf (
      _ ("Your standard: %s."), gin_narrator_standard (gin_skill_standard (&recent->skill, game)));
  g_autofree char *figures =
      g_strdup_printf (ngettext ("In your last %d rated match, the points lost for each hundred "
                                 "decisions were %d, give or take %d.",
                                 "In your last %d rated matches, the points lost for each hundred "
                                 "decisions were %d, give or take %d.",
                                 (gulong) recent->matches),
                       recent->matches, error, whole (gin_skill_margin (&recent->skill)));
  g_autofree char *lines = g_strjoin ("\n", standard, figures, NULL);

  gin_rows_add_titled (rows, GIN_ROW_ANSWER, lines, g_strjoin (" ", standard, figures, NULL));
}

static void
add_trend (GPtrArray *rows, const GinSkill *recent, const GinSkill *earlier)
{
  const double change = gin_skill_error (recent) - gin_skill_error (earlier);
  const bool is_real =
      fabs (change) > hypot (gin_skill_margin (recent), gin_skill_margin (earlier));

  gin_rows_add (rows, GIN_ROW_PLAIN,
                gin_words_format (!is_real
                                      ? _ ("Before that it was %d. The difference may be chance.")
                                  : change < 0 ? _ ("Before that it was %d, so you have improved.")
                                               : _ ("Before that it was %d, so you have slipped."),
                                  whole (gin_skill_error (earlier))));
}

static void
add_luck (GPtrArray *rows, const GinProgress *progress)
{
  const int matches = gin_progress_sum (progress, 0, progress->count).matches;
  const int mean = whole (progress->luck / matches);
  const gulong n = (gulong) ABS (mean);
  GString *text = g_string_new (NULL);

  gin_words_add (text,
                 mean >= 0 ? ngettext ("The cards gave you %d point a match.",
                                       "The cards gave you %d points a match.", n)
                           : ngettext ("The cards cost you %d point a match.",
                                       "The cards cost you %d points a match.", n),
                 ABS (mean));
  if (matches >= GIN_MATCHES_A_PERIOD)
    gin_words_add (text, _ ("Over so many matches, fair deals usually stay within %d either way."),
                   whole (1.96 * sqrt (progress->luck_squares) / matches));
  gin_rows_add (rows, GIN_ROW_PLAIN, g_string_free (text, FALSE));
}

static const char *
name_kind (GinDecisionKind kind, const GinVariant *game)
{
  /* Translators: kinds of decision. Safety is not giving the next player a useful card. */
  const char *const names[GIN_N_DECISION_KINDS] = {
    C_ ("decision", "Taking"), C_ ("decision", "Discarding"), C_ ("decision", "Safety"),
    game->open_melds ? C_ ("decision", "Going out") : C_ ("decision", "Knocking"),
    C_ ("decision", "Melding")
  };

  return names[kind];
}

static int
compare_kinds (gconstpointer a, gconstpointer b, gpointer skill)
{
  const double *lost = ((const GinSkill *) skill)->lost;
  const double first = lost[*(const GinDecisionKind *) a];
  const double second = lost[*(const GinDecisionKind *) b];

  return (first < second) - (first > second);
}

static void
add_kinds (GPtrArray *rows, GinSkill skill, const GinVariant *game)
{
  g_autoptr (GArray) kinds = g_array_new (FALSE, FALSE, sizeof (GinDecisionKind));

  for (GinDecisionKind kind = 0; kind < GIN_N_DECISION_KINDS; kind++)
    if (kind != GIN_DECISION_MELDING || game->open_melds)
      g_array_append_val (kinds, kind);
  g_array_sort_with_data (kinds, compare_kinds, &skill);
  gin_rows_add (rows, GIN_ROW_HEADING, g_strdup (_ ("Where those points go")));
  for (guint i = 0; i < kinds->len; i++)
    {
      const GinDecisionKind kind = g_array_index (kinds, GinDecisionKind, i);

      gin_statistics_add_figure (rows, name_kind (kind, game),
                                 g_strdup_printf ("%d", whole (gin_skill_error_in (&skill, kind))));
    }
}

GPtrArray *
gin_progress_rows (const GinProgress *progress, const GinVariant *game)
{
  const GinProgressPeriod recent = gin_progress_sum (progress, 0, RECENT_PERIODS);
  const GinProgressPeriod earlier = gin_progress_sum (progress, RECENT_PERIODS, progress->count);
  GPtrArray *rows = gin_rows_new ();

  if (recent.matches == 0)
    {
      gin_rows_add (rows, GIN_ROW_NOTE,
                    g_strdup (_ ("No match has been rated yet. Very short matches, and those with "
                                 "undo or hints, are not rated.")));
      return rows;
    }

  add_standard (rows, &recent, game);
  if (earlier.matches > 0)
    add_trend (rows, &recent.skill, &earlier.skill);
  add_kinds (rows, recent.skill, game);
  add_luck (rows, progress);

  return rows;
}

GPtrArray *
gin_progress_period_rows (const GinProgress *progress)
{
  GPtrArray *rows = gin_rows_new ();

  gin_rows_add (
      rows, GIN_ROW_NOTE,
      g_strdup (_ ("Points lost for each hundred decisions, the latest first. Lower is better.")));
  for (const GinProgressPeriod *period = progress->periods;
       period < progress->periods + progress->count; period++)
    {
      g_autofree char *date = gin_statistics_date (period->ended_at);
      g_autofree char *title =
          /* Translators: %s is the date of the last of them. */
          g_strdup_printf (
              ngettext ("%d match up to %s", "%d matches up to %s", (gulong) period->matches),
              period->matches, date);

      gin_statistics_add_figure (rows, title,
                                 /* Translators: a figure, and how far it may be out. */
                                 g_strdup_printf (_ ("%d, give or take %d"),
                                                  whole (gin_skill_error (&period->skill)),
                                                  whole (gin_skill_margin (&period->skill))));
    }

  return rows;
}
