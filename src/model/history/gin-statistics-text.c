#include "model/history/gin-statistics-text.h"

#include "util/gin-i18n.h"

void
gin_statistics_add_figure (GPtrArray *rows, const char *title, char *value)
{
  /* Translators: a statistic and its value, such as "Gins: 12." */
  GinRow *row = gin_row_take (g_strdup_printf (C_ ("statistic", "%s: %s."), title, value));

  gin_row_set_title (row, title);
  gin_row_add_value (row, value);
  g_ptr_array_add (rows, row);
  g_free (value);
}

static char *
count (gint64 number)
{
  return g_strdup_printf ("%" G_GINT64_FORMAT, number);
}

static char *
share (gint64 part, gint64 whole)
{
  g_autofree char *part_text = count (part);
  g_autofree char *whole_text = count (whole);

  if (whole <= 0)
    return g_steal_pointer (&part_text);
  /* Translators: such as "3 of 4 (75%)". */
  return g_strdup_printf (_ ("%s of %s (%d%%)"), part_text, whole_text,
                          (int) ((100 * part + whole / 2) / whole));
}

static char *
average (gint64 sum, gint64 number)
{
  return g_strdup_printf ("%.1f", number > 0 ? (double) sum / (double) number : 0.0);
}

static char *
streak (int length)
{
  const guint size = (guint) ABS (length);

  if (length == 0)
    return g_strdup (C_ ("streak", "none"));
  return length > 0 ? g_strdup_printf (ngettext ("%u win", "%u wins", size), size)
                    : g_strdup_printf (ngettext ("%u loss", "%u losses", size), size);
}

static char *
describe_wins (const GinStatistics *figures)
{
  if (figures->matches == 0)
    return g_strdup (_ ("No finished matches yet."));
  if (figures->matches == 1)
    return g_strdup (figures->won > 0 ? _ ("You won your only match so far.")
                                      : _ ("You lost your only match so far."));
  return g_strdup_printf (
      ngettext ("You won %d of %d match.", "You won %d of %d matches.", (gulong) figures->matches),
      figures->won, figures->matches);
}

static void
add_matches (GPtrArray *rows, const GinStatistics *figures)
{
  gin_statistics_add_figure (rows, _ ("Matches won"), share (figures->won, figures->matches));
  gin_statistics_add_figure (rows, _ ("Matches with undo or hints"), count (figures->assisted));
  gin_statistics_add_figure (rows, _ ("Current streak"), streak (figures->streak));
  gin_statistics_add_figure (rows, _ ("Best streak"), streak (figures->best_streak));
}

static void
add_hands (GPtrArray *rows, const GinStatistics *figures, const GinVariant *game)
{
  gin_statistics_add_figure (rows, _ ("Hands won"), share (figures->hands_won, figures->hands));
  if (!game->open_melds)
    gin_statistics_add_figure (rows, _ ("Gins"), count (figures->gins));
  else if (!game->scores_melds)
    gin_statistics_add_figure (rows, _ ("Times gone rummy"), count (figures->gins));
  if (!game->open_melds && (game->knock_limit > 0 || game->upcard_sets_rule))
    {
      gin_statistics_add_figure (rows, _ ("Undercuts made"), count (figures->undercuts_made));
      gin_statistics_add_figure (rows, _ ("Undercuts suffered"),
                                 count (figures->undercuts_suffered));
    }
  gin_statistics_add_figure (rows, _ ("Average points a hand"),
                             average (figures->points, figures->hands));
  gin_statistics_add_figure (rows, _ ("Average points a match"),
                             average (figures->points, figures->matches));
}

GPtrArray *
gin_statistics_rows (const GinStatistics *figures, const GinVariant *game)
{
  GPtrArray *rows = gin_rows_new ();

  gin_rows_add (rows, GIN_ROW_HEADLINE, describe_wins (figures));
  if (figures->matches == 0)
    {
      gin_rows_add (rows, GIN_ROW_NOTE,
                    g_strdup (_ ("A match is counted when it ends. Practice and daily deals are "
                                 "not counted here.")));
      return rows;
    }
  add_matches (rows, figures);
  add_hands (rows, figures, game);
  return rows;
}

static char *
describe_result (const GinRecentMatch *recent)
{
  if (recent->verdict == GIN_WON)
    /* Translators: the player's score, then the opponent's. */
    return g_strdup_printf (_ ("Won, %d to %d"), recent->total, recent->rival_total);
  return g_strdup_printf (_ ("Lost, %d to %d"), recent->total, recent->rival_total);
}

char *
gin_statistics_date (gint64 seconds_since_1970)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (seconds_since_1970);
  /* Translators: a date, as for g_date_time_format(), such as "5 March 2026". */
  char *date = time != NULL ? g_date_time_format (time, _ ("%-d %B %Y")) : NULL;

  return date != NULL ? date : g_strdup (_ ("An unknown day"));
}

static void
add_recent (GPtrArray *rows, const GinRecentMatch *recent)
{
  g_autofree char *day = gin_statistics_date (recent->ended_at);
  g_autofree char *title =
      /* Translators: %s is the date of a match in which undo or hints were used. */
      recent->assisted ? g_strdup_printf (_ ("%s, assisted"), day) : g_strdup (day);

  gin_statistics_add_figure (rows, title, describe_result (recent));
}

GPtrArray *
gin_recent_matches_rows (const GinStatistics *figures)
{
  GPtrArray *rows = gin_rows_new ();
  int won = 0;

  for (int i = 0; i < figures->form_length; i++)
    won += figures->form[i].verdict == GIN_WON;
  if (figures->form_length > 1)
    gin_rows_add (
        rows, GIN_ROW_NOTE,
        g_strdup_printf (ngettext ("You won %d of the last %d match.",
                                   "You won %d of the last %d matches. The latest is listed first.",
                                   (gulong) figures->form_length),
                         won, figures->form_length));
  for (int i = figures->form_length - 1; i >= 0; i--)
    add_recent (rows, &figures->form[i]);
  return rows;
}
