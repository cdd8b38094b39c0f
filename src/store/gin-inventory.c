#include "store/gin-inventory.h"

#include "store/gin-shelves.h"

/* A server reads it, so it tells nothing but the time. */
#define EDITION "printf ('%012d', updated_at)"
/* A match that is being played again outranks any ending of that second. */
#define EDITION_IN_PLAY "printf ('%012d~', updated_at)"

#define FORGETTABLE "finished = 1 AND kind != 'daily'"

JsonArray *
gin_inventory_digest (GinArchive *archive)
{
  return gin_shelves_digest (gin_database_query (
      gin_archive_get_database (archive),
      "SELECT id, " EDITION " FROM matches WHERE +finished UNION ALL SELECT id, edition"
      " FROM forgotten WHERE id NOT IN (SELECT id FROM matches) ORDER BY 1",
      ""));
}

static GinLabel
read_label (sqlite3_stmt *row)
{
  GinLabel label;

  g_strlcpy (label.id, gin_database_text (row, 0), sizeof label.id);
  g_strlcpy (label.edition, gin_database_text (row, 1), sizeof label.edition);
  return label;
}

GArray *
gin_inventory_list (GinArchive *archive, int shelf)
{
  g_autoptr (sqlite3_stmt) rows = gin_database_query (
      gin_archive_get_database (archive),
      "SELECT id, " EDITION " FROM matches WHERE id > ?1 AND id < ?1 || '~' AND +finished", "s",
      (const char[]){ GIN_SHELF_NAMES[shelf], '\0' });
  GArray *labels = g_array_new (FALSE, FALSE, sizeof (GinLabel));

  while (rows != NULL && sqlite3_step (rows) == SQLITE_ROW)
    {
      const GinLabel label = read_label (rows);

      g_array_append_val (labels, label);
    }
  return labels;
}

GinLabel
gin_inventory_label (const GinSaveInfo *info)
{
  GinLabel label;

  g_strlcpy (label.id, info->id.text, sizeof label.id);
  g_snprintf (label.edition, sizeof label.edition, "%012" G_GINT64_FORMAT, info->updated_at);
  return label;
}

bool
gin_inventory_lacks (GinArchive *archive, const GinLabel *label)
{
  g_autoptr (sqlite3_stmt) later = gin_database_query (
      gin_archive_get_database (archive),
      "SELECT 1 FROM matches WHERE id = ?1"
      " AND CASE WHEN finished THEN " EDITION " ELSE " EDITION_IN_PLAY " END >= ?2"
      " UNION ALL SELECT 1 FROM forgotten WHERE id = ?1 AND edition >= ?2",
      "ss", label->id, label->edition);

  return later != NULL && sqlite3_step (later) == SQLITE_DONE;
}

bool
gin_inventory_has_had (GinArchive *archive, const GinSaveId *id)
{
  return gin_database_number (gin_database_query (
             gin_archive_get_database (archive),
             "SELECT 1 FROM matches WHERE id = ?1 UNION ALL SELECT 1 FROM forgotten WHERE id = ?1",
             "s", id->text))
         > 0;
}

bool
gin_inventory_forget (GinArchive *archive)
{
  return gin_archive_purge (archive,
                            "REPLACE INTO forgotten SELECT id, " EDITION " FROM matches"
                            " WHERE " FORGETTABLE "; DELETE FROM matches WHERE " FORGETTABLE);
}
