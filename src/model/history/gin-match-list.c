#include "model/history/gin-match-list.h"

#include "model/base/gin-words.h"
#include "model/online/gin-online-text.h"
#include "model/text/gin-rules-text.h"
#include "util/gin-i18n.h"

const char *
gin_save_seat_name (const GinSaveInfo *info, GinSeat seat)
{
  if (seat == info->seat)
    return gin_words_you ();
  return info->names[seat].text[0] != '\0' ? info->names[seat].text
                                           : gin_bot_name (info->players, seat);
}

static char *
format_day (GinDay day)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_utc ((gint64) day * 24 * 60 * 60);

  /* Translators: the day of a daily deal, as a format for g_date_time_format(). */
  return time != NULL ? g_date_time_format (time, _ ("%-d %B %Y")) : g_strdup ("");
}

char *
gin_save_title (const GinSaveInfo *info)
{
  const char *game = gin_variant_title (gin_variant_get (info->game));
  g_autoptr (GPtrArray) others = g_ptr_array_new ();
  g_autofree char *day = format_day (info->day);

  for (GinSeat seat = 0; seat < info->players; seat++)
    if (seat != info->seat)
      g_ptr_array_add (others, (gpointer) gin_save_seat_name (info, seat));

  g_autofree char *names = gin_words_list (others);

  if (info->kind == GIN_SAVE_DAILY)
    return gin_words_format (_ ("Daily deal of %s"), day);
  if (info->kind == GIN_SAVE_ONLINE)
    /* Translators: a game and the other players, such as "Rummy with Ann and Bob". */
    return gin_words_format (_ ("%s with %s"), game, names);

  const char *level = gin_bot_status (GIN_MIN_SEATS, gin_level_find (info->level));

  level = level != NULL ? level : _ ("Computer");
  if (info->players == GIN_MIN_SEATS)
    /* Translators: a game, then a level such as "Easy". */
    return gin_words_format (_ ("%s against %s"), game, level);
  /* Translators: a game, how many play, and a level such as "Easy". */
  return gin_words_format (_ ("%s for %d, against %s"), game, info->players, level);
}

static char *
format_time (gint64 seconds)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (seconds);

  /* Translators: when a match was last played, as a format for g_date_time_format(). */
  return time != NULL ? g_date_time_format (time, _ ("%-d %B %Y, %R")) : g_strdup ("");
}

static char *
describe_standing (const GinSaveInfo *info)
{
  const GinMatchStats *stats = &info->stats;
  GString *text = g_string_new (NULL);

  if (stats->verdict == GIN_WON)
    /* Translators: the player's score, then the opponent's. */
    gin_words_add (text, _ ("Won, %d to %d."), stats->total, stats->rival_total);
  else if (stats->verdict == GIN_LOST)
    gin_words_add (text, _ ("Lost, %d to %d."), stats->total, stats->rival_total);
  else if (info->finished && info->kind != GIN_SAVE_DAILY)
    gin_words_add (text, _ ("Left unfinished, %d to %d."), stats->total, stats->rival_total);
  else
    /* Translators: the player's score, then the opponent's. */
    gin_words_add (text, C_ ("score", "%d to %d."), stats->total, stats->rival_total);
  if (info->practice)
    gin_words_add (text, "%s", _ ("Practice."));
  else if (info->assisted)
    /* Translators: undo or hints were used in this match. */
    gin_words_add (text, "%s", _ ("Assisted."));
  return g_string_free (text, FALSE);
}

static void
add (GArray *list, GPtrArray *rows, GinListed listed, GinRow *row)
{
  g_array_append_val (list, listed);
  g_ptr_array_add (rows, row);
}

static void
add_words (GArray *list, GPtrArray *rows, GinListedKind kind, GinRowStyle style, const char *text)
{
  GinRow *row = gin_row_new (text);

  gin_row_set_style (row, style);
  add (list, rows, (GinListed){ kind }, row);
}

static GinRow *
match_row (const char *title, const char *standing, gint64 time)
{
  g_autofree char *when = format_time (time);
  /* Translators: a match, how it stands as a sentence, and when it was played. */
  GinRow *row = gin_row_take (gin_words_format (C_ ("match", "%s. %s %s."), title, standing, when));
  g_autofree char *lines = g_strdup_printf ("%s\n%s", title, when);

  gin_row_set_title (row, lines);
  gin_row_add_value (row, standing);
  return row;
}

static void
add_saves (GArray *list, GPtrArray *rows, const GArray *saves)
{
  for (guint i = 0; i < saves->len; i++)
    {
      const GinSaveInfo *info = &g_array_index (saves, GinSaveInfo, i);
      g_autofree char *title = gin_save_title (info);
      g_autofree char *standing = describe_standing (info);

      add (list, rows, (GinListed){ GIN_LISTED_SAVE, *info },
           match_row (title, standing, info->updated_at));
    }
}

static char *
write_seat_title (const GinSavedSeat *seat)
{
  const GinVariant *variant = seat->summary.variant;

  if (seat->friend_name.text[0] == '\0')
    return g_strdup (_ ("Table waiting for a friend"));
  if (variant == NULL)
    return gin_words_format (_ ("Table with %s"), seat->friend_name.text);
  return gin_words_format (_ ("%s with %s"), gin_variant_title (variant), seat->friend_name.text);
}

static char *
describe_seat (const GinSavedSeat *seat)
{
  const char *const turns[] = { [GIN_TURN_OWN] = _ ("Your turn."),
                                [GIN_TURN_OTHERS] = _ ("Not your turn."),
                                [GIN_TURN_MATCH_OVER] = _ ("Finished.") };
  const GinTableSummary *summary = &seat->summary;
  GString *text = g_string_new (NULL);

  if (summary->turn != GIN_TURN_UNKNOWN)
    {
      gin_words_add (text, C_ ("score", "%d to %d."), summary->total, summary->rival_total);
      gin_words_add (text, "%s", turns[summary->turn]);
    }
  gin_words_add_taken (text, seat->expires_at != 0 ? gin_expiry_summarize (seat->expires_at)
                                                   : g_strdup (_ ("Online.")));
  return g_string_free (text, FALSE);
}

static void
add_seats (GArray *list, GPtrArray *rows, GinSavedSeats *saved_seats)
{
  g_autoptr (GArray) seats = gin_saved_seats_list (saved_seats);

  for (guint i = 0; i < seats->len; i++)
    {
      const GinSavedSeat *seat = &g_array_index (seats, GinSavedSeat, i);
      g_autofree char *title = write_seat_title (seat);
      g_autofree char *standing = describe_seat (seat);

      if (seat->seated)
        add (list, rows, (GinListed){ GIN_LISTED_SEAT, .seat = *seat },
             match_row (title, standing, seat->used_at));
    }
}

static int
count_matches (GinMatchStore *store, GinMatchFilter filter)
{
  return gin_match_store_count (store, GIN_MATCHES_IN_PROGRESS | filter)
         + gin_match_store_count (store, GIN_MATCHES_FINISHED | filter);
}

static void
add_practice (GArray *list, GPtrArray *rows, GinMatchStore *store)
{
  const int count = count_matches (store, 0) - count_matches (store, GIN_MATCHES_NO_PRACTICE);
  g_autofree char *text =
      gin_words_format (ngettext ("Show practice too: there is %d such match.",
                                  "Show practice too: there are %d such matches.", (gulong) count),
                        count);

  if (count > 0)
    add_words (list, rows, GIN_LISTED_PRACTICE, GIN_ROW_PLAIN, text);
}

GArray *
gin_match_list_fill (GinMatchStore *store, GinSavedSeats *saved_seats, int maximum,
                     bool with_practice, GPtrArray *rows)
{
  g_return_val_if_fail (GIN_IS_MATCH_STORE (store), NULL);

  GArray *list = g_array_new (FALSE, FALSE, sizeof (GinListed));
  const GinMatchFilter filter = with_practice ? 0 : GIN_MATCHES_NO_PRACTICE;
  g_autoptr (GArray) open =
      gin_match_store_list (store, GIN_MATCHES_IN_PROGRESS | filter, 0, G_MAXINT);
  g_autoptr (GArray) finished =
      gin_match_store_list (store, GIN_MATCHES_FINISHED | filter, 0, maximum);
  const int older = gin_match_store_count (store, GIN_MATCHES_FINISHED | filter) - maximum;
  g_autofree char *more = gin_words_format (ngettext ("Show more: there is %d older match.",
                                                      "Show more: there are %d older matches.",
                                                      (gulong) MAX (older, 0)),
                                            older);

  add_words (list, rows, GIN_LISTED_NOTHING, GIN_ROW_HEADING, _ ("In Progress"));
  add_seats (list, rows, saved_seats);
  add_saves (list, rows, open);
  if (list->len == 1)
    add_words (list, rows, GIN_LISTED_NOTHING, GIN_ROW_NOTE, _ ("No match is in progress."));
  add_words (list, rows, GIN_LISTED_NOTHING, GIN_ROW_HEADING, _ ("Finished"));
  add_saves (list, rows, finished);
  if (finished->len == 0)
    add_words (list, rows, GIN_LISTED_NOTHING, GIN_ROW_NOTE, _ ("No match has been finished yet."));
  if (older > 0)
    add_words (list, rows, GIN_LISTED_MORE, GIN_ROW_PLAIN, more);
  if (!with_practice)
    add_practice (list, rows, store);
  return list;
}
