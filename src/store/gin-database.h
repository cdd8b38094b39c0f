/* An SQLite file with a versioned schema. A connection is used by one thread at a time. */
#pragma once

#include <gio/gio.h>
#include <sqlite3.h>
#include <stdbool.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3, sqlite3_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3_stmt, sqlite3_finalize)

/* Opens @name in @folder, making both for this user alone if need be. @migrations ends in NULL,
 * and its nth script takes the schema from version n to n + 1. A file from a later version is
 * refused and left as it is.  */
sqlite3 *gin_database_open (const char *folder, const char *name, const char *const *migrations,
                            GError **error);

/* An empty database at the latest version, which is gone once it is closed. */
sqlite3 *gin_database_open_in_memory (const char *const *migrations);

/* A value for one "?" of a statement. */
typedef struct
{
  bool is_text;
  const char *text; /* or NULL */
  gint64 number;
} GinSqlValue;

#define GIN_SQL_TEXT(value)                                                                        \
  {                                                                                                \
    .is_text = true, .text = (value)                                                               \
  }
#define GIN_SQL_INT(value)                                                                         \
  {                                                                                                \
    .number = (value)                                                                              \
  }

/* Prepares @sql with a GIN_SQL_TEXT() or a GIN_SQL_INT() for each "?". Returns NULL on failure. */
#define gin_database_query(database, sql, ...)                                                     \
  gin_database_query_values (database, sql, GIN_SQL_VALUES (__VA_ARGS__))

/* The same for a statement that is run at each move: it is prepared once, into *@kept, for the
 * caller to free. Returns the code of its first step. */
#define gin_database_step_kept(database, kept, sql, ...)                                           \
  gin_database_step_kept_values (database, kept, sql, GIN_SQL_VALUES (__VA_ARGS__))

/* An array and its length. SQLite counts parameters from 1, so the first value is not used. */
#define GIN_SQL_VALUES(...)                                                                        \
  (const GinSqlValue[]){ { 0 }, __VA_ARGS__ },                                                     \
      (int) (sizeof (const GinSqlValue[]){ { 0 }, __VA_ARGS__ } / sizeof (GinSqlValue))

sqlite3_stmt *gin_database_query_values (sqlite3 *database, const char *sql,
                                         const GinSqlValue *values, int count);
int gin_database_step_kept_values (sqlite3 *database, sqlite3_stmt **kept, const char *sql,
                                   const GinSqlValue *values, int count);

/* Runs a statement that gives no rows, and frees it. */
bool gin_database_run (sqlite3_stmt *statement);

bool gin_database_exec (sqlite3 *database, const char *sql);

/* Ends a transaction: commits it if its steps have @worked, and otherwise takes it back. */
bool gin_database_commit (sqlite3 *database, bool worked, GError **error);
/* Empties the write-ahead log, which keeps a copy of whatever has been deleted. */
bool gin_database_empty_log (sqlite3 *database);
/* The one number that @query gives: 0 if it gives none, and -1 if it fails. Frees @query. */
gint64 gin_database_number (sqlite3_stmt *query);

/* The bytes that are in use. */
gint64 gin_database_measure (sqlite3 *database);

/* The column as text, or "" if it is null. */
const char *gin_database_text (sqlite3_stmt *row, int column);

/* Sets @error from the connection's last failure, and returns false. */
bool gin_database_fail (sqlite3 *database, GError **error);
