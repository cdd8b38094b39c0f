#include "store/gin-match-editions.h"

#include "store/gin-sync-digest.h"

/* A server reads it, so it tells nothing but the time. */
#define EDITION "printf ('%012d', updated_at)"
/* A match that is being played again outranks any ending of that second. */
#define EDITION_IN_PLAY "printf ('%012d~', updated_at)"

#define FORGETTABLE "finished = 1 AND kind != 'daily'"

JsonArray *
gin_match_editions_digest (GinMatchStore *store)
{
  g_return_val_if_fail (GIN_IS_MATCH_STORE (store), NULL);

  return gin_sync_digest (gin_database_query (
      gin_match_store_get_database (store),
      "SELECT id, " EDITION " FROM matches WHERE +finished UNION ALL SELECT id, edition"
      " FROM forgotten WHERE id NOT IN (SELECT id FROM matches) ORDER BY 1"));
}

static GinMatchLabel
read_label (sqlite3_stmt *row)
{
  GinMatchLabel label;

  g_strlcpy (label.id, gin_database_text (row, 0), sizeof label.id);
  g_strlcpy (label.edition, gin_database_text (row, 1), sizeof label.edition);
  return label;
}

GArray *
gin_match_editions_list (GinMatchStore *store, int shelf)
{
  g_return_val_if_fail (GIN_IS_MATCH_STORE (store), NULL);

  g_autoptr (sqlite3_stmt) rows = gin_database_query (
      gin_match_store_get_database (store),
      "SELECT id, " EDITION " FROM matches WHERE id > ?1 AND id < ?1 || '~' AND +finished",
      GIN_SQL_TEXT (((const char[]){ GIN_SHELF_NAMES[shelf], '\0' })));
  GArray *labels = g_array_new (FALSE, FALSE, sizeof (GinMatchLabel));

  while (rows != NULL && sqlite3_step (rows) == SQLITE_ROW)
    {
      const GinMatchLabel label = read_label (rows);

      g_array_append_val (labels, label);
    }
  return labels;
}

GinMatchLabel
gin_match_editions_label (const GinSaveInfo *info)
{
  GinMatchLabel label;

  g_strlcpy (label.id, info->id.text, sizeof label.id);
  g_snprintf (label.edition, sizeof label.edition, "%012" G_GINT64_FORMAT, info->updated_at);
  return label;
}

bool
gin_match_editions_lacks (GinMatchStore *store, const GinMatchLabel *label)
{
  g_return_val_if_fail (GIN_IS_MATCH_STORE (store), false);

  g_autoptr (sqlite3_stmt) later = gin_database_query (
      gin_match_store_get_database (store),
      "SELECT 1 FROM matches WHERE id = ?1"
      " AND CASE WHEN finished THEN " EDITION " ELSE " EDITION_IN_PLAY " END >= ?2"
      " UNION ALL SELECT 1 FROM forgotten WHERE id = ?1 AND edition >= ?2",
      GIN_SQL_TEXT (label->id), GIN_SQL_TEXT (label->edition));

  return later != NULL && sqlite3_step (later) == SQLITE_DONE;
}

bool
gin_match_editions_has_had (GinMatchStore *store, const GinSaveId *id)
{
  g_return_val_if_fail (GIN_IS_MATCH_STORE (store), false);

  return gin_database_number (gin_database_query (
             gin_match_store_get_database (store),
             "SELECT 1 FROM matches WHERE id = ?1 UNION ALL SELECT 1 FROM forgotten WHERE id = ?1",
             GIN_SQL_TEXT (id->text)))
         > 0;
}

bool
gin_match_editions_forget (GinMatchStore *store)
{
  g_return_val_if_fail (GIN_IS_MATCH_STORE (store), false);

  return gin_match_store_purge (store,
                                "REPLACE INTO forgotten SELECT id, " EDITION " FROM matches"
                                " WHERE " FORGETTABLE "; DELETE FROM matches WHERE " FORGETTABLE);
}
