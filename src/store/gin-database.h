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

/* Prepares @sql with its parameters bound: each letter of @types takes one argument, "s" a string
 * or NULL, and "i" a gint64. Returns NULL on failure. */
sqlite3_stmt *gin_database_query (sqlite3 *database, const char *sql, const char *types, ...);

/* The same for a statement that is run at each move: it is prepared once, into *@kept, for the
 * caller to free. Returns the code of its first step. */
int gin_database_step_kept (sqlite3 *database, sqlite3_stmt **kept, const char *sql,
                            const char *types, ...);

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
