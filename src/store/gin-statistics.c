#include "store/gin-statistics.h"

#include <string.h>

static void
add_verdict (GinStatistics *figures, GinVerdict verdict)
{
  if (verdict == GIN_WON)
    {
      figures->won++;
      figures->streak = MAX (figures->streak, 0) + 1;
      figures->best_streak = MAX (figures->best_streak, figures->streak);
    }
  else
    figures->streak = MIN (figures->streak, 0) - 1;
}

static void
add_to_form (GinStatistics *figures, const GinRecentMatch *recent)
{
  if (figures->form_length == GIN_MAX_RECENT_MATCHES)
    memmove (figures->form, figures->form + 1, (size_t) --figures->form_length * sizeof *recent);
  figures->form[figures->form_length++] = *recent;
}

static void
add_match (GinStatistics *figures, sqlite3_stmt *row)
{
  const GinRecentMatch recent = {
    .verdict = sqlite3_column_int (row, 0) == GIN_WON ? GIN_WON : GIN_LOST,
    .total = sqlite3_column_int (row, 1),
    .rival_total = sqlite3_column_int (row, 2),
    .assisted = sqlite3_column_int (row, 3),
    .ended_at = sqlite3_column_int64 (row, 4),
  };

  figures->matches++;
  figures->assisted += recent.assisted;
  figures->hands += sqlite3_column_int (row, 5);
  figures->hands_won += sqlite3_column_int (row, 6);
  figures->gins += sqlite3_column_int (row, 7);
  figures->undercuts_made += sqlite3_column_int (row, 8);
  figures->undercuts_suffered += sqlite3_column_int (row, 9);
  figures->points += sqlite3_column_int (row, 10);
  add_verdict (figures, recent.verdict);
  add_to_form (figures, &recent);
}

GinStatistics
gin_statistics_read (GinMatchStore *store, GinVariantId game, const char *level)
{
  g_return_val_if_fail (GIN_IS_MATCH_STORE (store), (GinStatistics){ 0 });

  /* The id breaks ties, so that streaks are the same on every device. */
  g_autoptr (sqlite3_stmt) rows = gin_database_query (
      gin_match_store_get_database (store),
      "SELECT verdict, total, rival_total, assisted, updated_at, hands, hands_won, gins,"
      " undercuts_made, undercuts_suffered, points FROM matches"
      " WHERE " GIN_COUNTED_MATCHES " ORDER BY updated_at, id",
      GIN_COUNTED_VALUES (game, level));
  GinStatistics figures = { 0 };

  while (rows != NULL && sqlite3_step (rows) == SQLITE_ROW)
    add_match (&figures, rows);
  return figures;
}
