#include "store/gin-sync-digest.h"

static void
add_text (GChecksum *digest, const char *text)
{
  g_checksum_update (digest, (const guchar *) text, -1);
  g_checksum_update (digest, (const guchar *) "\n", 1);
}

JsonArray *
gin_sync_digest (sqlite3_stmt *labels)
{
  g_autoptr (sqlite3_stmt) rows = labels;
  g_autoptr (JsonArray) digests = json_array_new ();
  int state = rows != NULL ? sqlite3_step (rows) : SQLITE_ERROR;

  for (int shelf = 0; shelf < GIN_N_SHELVES; shelf++)
    {
      g_autoptr (GChecksum) digest = g_checksum_new (G_CHECKSUM_SHA256);

      for (; state == SQLITE_ROW && *gin_database_text (rows, 0) <= GIN_SHELF_NAMES[shelf];
           state = sqlite3_step (rows))
        {
          add_text (digest, gin_database_text (rows, 0));
          add_text (digest, gin_database_text (rows, 1));
        }
      json_array_add_string_element (digests, g_checksum_get_string (digest));
    }
  return state == SQLITE_DONE || state == SQLITE_ROW ? g_steal_pointer (&digests) : NULL;
}
