#include "server/tables/gin-table-schema.h"

enum
{
  /* Few enough that no move waits long behind them. */
  ERASED_AT_ONCE = 8,
  PROBE_BYTES = 32 * 1024
};

/* Of a row of "tables": whether its latest match has ended. */
#define IS_FINISHED                                                                                \
  "(SELECT entry ->> 'phase' FROM entries WHERE entries.code = tables.code AND json_valid(entry) " \
  "AND entry ->> 'event' IN ('match', 'deal', 'move', 'showdown') ORDER BY number DESC LIMIT 1) "  \
  "IS 'match-over'"

const char *const gin_table_store_migrations[] = {
  ("CREATE TABLE entries (code TEXT NOT NULL, number INTEGER NOT NULL, stored_at INTEGER NOT NULL,"
   " entry TEXT NOT NULL, secret TEXT, PRIMARY KEY (code, number)) WITHOUT ROWID"),
  /* Nobody has been told a date for the older tables, so their 30 days start now. */
  ("CREATE TABLE tables (code TEXT PRIMARY KEY, expires_at INTEGER NOT NULL) WITHOUT ROWID;"
   "INSERT INTO tables SELECT DISTINCT code, unixepoch('now', '+30 days') FROM entries"),
  /* The time of day may be wrong at this moment too, so every table gets its 30 days again. */
  ("CREATE TABLE clock (seconds INTEGER NOT NULL, probe BLOB);"
   "INSERT INTO clock VALUES (unixepoch(), NULL);"
   "UPDATE tables SET expires_at = max(expires_at, (SELECT seconds FROM clock) + 30 * 86400)"),
  NULL,
};

bool
gin_table_schema_write_rows (sqlite3 *database, const char *code, GArray *rows, gint64 now,
                             gint64 expires_at)
{
  const bool is_new = rows->len > 0 && g_array_index (rows, GinTableStoreRow, 0).number == 1;
  bool done = gin_database_run (
                  gin_database_query (database,
                                      is_new ? "INSERT INTO tables VALUES (?1, ?2)"
                                             : "UPDATE tables SET expires_at = ?2 WHERE code = ?1",
                                      GIN_SQL_TEXT (code), GIN_SQL_INT (expires_at)))
              && sqlite3_changes (database) == 1;

  for (guint i = 0; done && i < rows->len; i++)
    {
      GinTableStoreRow *row = &g_array_index (rows, GinTableStoreRow, i);

      row->stored_at = now;
      done = gin_database_run (
          gin_database_query (database, "INSERT INTO entries VALUES (?, ?, ?, ?, ?)",
                              GIN_SQL_TEXT (code), GIN_SQL_INT (row->number), GIN_SQL_INT (now),
                              GIN_SQL_TEXT (row->table_event), GIN_SQL_TEXT (row->secret)));
    }
  return done;
}

bool
gin_table_schema_read_rows (sqlite3 *database, const char *code, GArray *rows, gint64 *expires_at)
{
  *expires_at = gin_database_number (gin_database_query (
      database, "SELECT expires_at FROM tables WHERE code = ?", GIN_SQL_TEXT (code)));
  g_array_set_size (rows, 0);
  if (*expires_at <= 0)
    return *expires_at == 0;

  g_autoptr (sqlite3_stmt) query = gin_database_query (
      database,
      "SELECT number, entry, secret, stored_at FROM entries WHERE code = ? ORDER BY number",
      GIN_SQL_TEXT (code));
  int status = SQLITE_ERROR;

  while (query != NULL && (status = sqlite3_step (query)) == SQLITE_ROW)
    {
      GinTableStoreRow row = { sqlite3_column_int (query, 0),
                               g_strdup (gin_database_text (query, 1)),
                               g_strdup (gin_database_text (query, 2)),
                               sqlite3_column_int64 (query, 3) };

      g_array_append_val (rows, row);
    }
  return status == SQLITE_DONE;
}

gint64
gin_table_schema_read_clock (sqlite3 *database)
{
  return gin_database_number (gin_database_query (database, "SELECT seconds FROM clock"));
}

bool
gin_table_schema_write_clock (sqlite3 *database, gint64 now, bool probe)
{
  return gin_database_run (
      gin_database_query (database, "UPDATE clock SET seconds = ?, probe = randomblob(?)",
                          GIN_SQL_INT (now), GIN_SQL_INT ((probe ? PROBE_BYTES : 0))));
}

static bool
erase (sqlite3 *database, const char *code)
{
  return gin_database_run (gin_database_query (database, "DELETE FROM entries WHERE code = ?",
                                               GIN_SQL_TEXT (code)))
         && gin_database_run (gin_database_query (database, "DELETE FROM tables WHERE code = ?",
                                                  GIN_SQL_TEXT (code)));
}

/* Takes @query, whose rows are a code and whether its match has ended. */
static bool
erase_listed (sqlite3 *database, sqlite3_stmt *query, const char *const *kept, GinErased *erased)
{
  g_autoptr (GPtrArray) codes = g_ptr_array_new_with_free_func (g_free);
  int status = SQLITE_ERROR;

  while (query != NULL && (status = sqlite3_step (query)) == SQLITE_ROW)
    if (kept == NULL || !g_strv_contains (kept, gin_database_text (query, 0)))
      {
        g_ptr_array_add (codes, g_strdup (gin_database_text (query, 0)));
        erased->tables++;
        erased->unfinished += !sqlite3_column_int (query, 1);
      }
  sqlite3_finalize (query);
  for (guint i = 0; status == SQLITE_DONE && i < codes->len; i++)
    if (!erase (database, codes->pdata[i]))
      return false;
  return status == SQLITE_DONE;
}

bool
gin_table_schema_erase_expired (sqlite3 *database, gint64 now, GinErased *erased)
{
  return erase_listed (database,
                       gin_database_query (database,
                                           "SELECT code, " IS_FINISHED
                                           " FROM tables WHERE expires_at <= ? LIMIT ?",
                                           GIN_SQL_INT (now), GIN_SQL_INT (ERASED_AT_ONCE)),
                       NULL, erased);
}

bool
gin_table_schema_erase_unless_kept (sqlite3 *database, const char *const *kept, GinErased *erased)
{
  return erase_listed (
      database, gin_database_query (database, "SELECT code, 1 FROM tables WHERE " IS_FINISHED),
      kept, erased);
}

gint64
gin_table_schema_find_next_expiry (sqlite3 *database)
{
  const gint64 next =
      gin_database_number (gin_database_query (database, "SELECT min(expires_at) FROM tables"));

  return next > 0 ? next : G_MAXINT64;
}
