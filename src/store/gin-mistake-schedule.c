#include "store/gin-mistake-schedule.h"

#include "store/gin-database.h"

#define THE_MISTAKE "id = ?1 AND step = ?2"
#define MISTAKE_VALUES(mistake) GIN_SQL_TEXT ((mistake)->match.text), GIN_SQL_INT ((mistake)->step)

/* After so many right answers in a row. */
static const int days_away[] = { 1, 3, 9, 0 };

enum
{
  SETTLED = G_N_ELEMENTS (days_away) - 1
};

void
gin_mistake_schedule_add (GinMatchStore *store, const GinMistakeId *mistake)
{
  g_return_if_fail (GIN_IS_MATCH_STORE (store));

  gin_database_run (gin_database_query (
      gin_match_store_get_database (store),
      "INSERT OR IGNORE INTO mistakes SELECT id, ?2, 0, 0 FROM matches WHERE id = ?1 AND finished",
      MISTAKE_VALUES (mistake)));
}

GArray *
gin_mistake_schedule_list_due (GinMatchStore *store, GinVariantId game, GinDay today, int count)
{
  g_return_val_if_fail (GIN_IS_MATCH_STORE (store), NULL);

  g_autoptr (sqlite3_stmt) rows = gin_database_query (
      gin_match_store_get_database (store),
      "SELECT id, step FROM mistakes CROSS JOIN matches USING (id) WHERE game = ? AND due <= ?"
      " AND solved < ? ORDER BY due = 0, due, updated_at DESC, step LIMIT ?",
      GIN_SQL_TEXT (gin_variant_get (game)->name), GIN_SQL_INT (today), GIN_SQL_INT (SETTLED),
      GIN_SQL_INT (count));
  GArray *due = g_array_new (FALSE, FALSE, sizeof (GinMistakeId));

  while (rows != NULL && sqlite3_step (rows) == SQLITE_ROW)
    {
      GinMistakeId mistake = { .step = (guint) sqlite3_column_int (rows, 1) };

      g_strlcpy (mistake.match.text, gin_database_text (rows, 0), sizeof mistake.match.text);
      g_array_append_val (due, mistake);
    }

  return due;
}

static void
update (GinMatchStore *store, const GinMistakeId *mistake, gint64 solved, GinDay due)
{
  gin_database_run (
      gin_database_query (gin_match_store_get_database (store),
                          "UPDATE mistakes SET solved = ?3, due = ?4 WHERE " THE_MISTAKE,
                          MISTAKE_VALUES (mistake), GIN_SQL_INT (solved), GIN_SQL_INT (due)));
}

int
gin_mistake_schedule_answer (GinMatchStore *store, const GinMistakeId *mistake, bool is_right,
                             GinDay today)
{
  g_return_val_if_fail (GIN_IS_MATCH_STORE (store), 0);

  const gint64 before = gin_database_number (gin_database_query (
      gin_match_store_get_database (store), "SELECT solved FROM mistakes WHERE " THE_MISTAKE,
      MISTAKE_VALUES (mistake)));
  const gint64 solved = is_right ? CLAMP (before, 0, SETTLED - 1) + 1 : 0;

  update (store, mistake, solved, today + days_away[solved]);

  return days_away[solved];
}

void
gin_mistake_schedule_drop (GinMatchStore *store, const GinMistakeId *mistake)
{
  g_return_if_fail (GIN_IS_MATCH_STORE (store));

  update (store, mistake, SETTLED, 0);
}
