#include "store/gin-database.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <unistd.h>

enum
{
  BUSY_MS = 2000
};

bool
gin_database_fail (sqlite3 *database, GError **error)
{
  const bool busy = sqlite3_errcode (database) == SQLITE_BUSY;

  g_set_error (error, G_IO_ERROR, busy ? G_IO_ERROR_BUSY : G_IO_ERROR_FAILED, "%s: %s",
               sqlite3_db_filename (database, "main"),
               busy ? _ ("Another program is using this file.") : sqlite3_errmsg (database));
  return false;
}

bool
gin_database_exec (sqlite3 *database, const char *sql)
{
  return sqlite3_exec (database, sql, NULL, NULL, NULL) == SQLITE_OK;
}

bool
gin_database_commit (sqlite3 *database, bool worked, GError **error)
{
  if (worked && gin_database_exec (database, "COMMIT"))
    return true;
  gin_database_fail (database, error);
  gin_database_exec (database, "ROLLBACK");
  return false;
}

bool
gin_database_empty_log (sqlite3 *database)
{
  return sqlite3_wal_checkpoint_v2 (database, NULL, SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL)
         == SQLITE_OK;
}

static void
bind_all (sqlite3_stmt *statement, const GinSqlValue *values, int count)
{
  g_return_if_fail (sqlite3_bind_parameter_count (statement) == count - 1);

  for (int i = 1; i < count; i++)
    if (values[i].is_text)
      sqlite3_bind_text (statement, i, g_strdup (values[i].text), -1, g_free);
    else
      sqlite3_bind_int64 (statement, i, values[i].number);
}

sqlite3_stmt *
gin_database_query_values (sqlite3 *database, const char *sql, const GinSqlValue *values, int count)
{
  sqlite3_stmt *statement = NULL;

  if (sqlite3_prepare_v2 (database, sql, -1, &statement, NULL) != SQLITE_OK)
    return NULL;
  bind_all (statement, values, count);
  return statement;
}

int
gin_database_step_kept_values (sqlite3 *database, sqlite3_stmt **kept, const char *sql,
                               const GinSqlValue *values, int count)
{
  int state = *kept == NULL ? sqlite3_prepare_v2 (database, sql, -1, kept, NULL) : SQLITE_OK;

  if (state != SQLITE_OK)
    return state;
  bind_all (*kept, values, count);
  state = sqlite3_step (*kept);
  sqlite3_reset (*kept);
  sqlite3_clear_bindings (*kept);
  return state;
}

bool
gin_database_run (sqlite3_stmt *statement)
{
  const bool done = statement != NULL && sqlite3_step (statement) == SQLITE_DONE;

  sqlite3_finalize (statement);
  return done;
}

gint64
gin_database_number (sqlite3_stmt *query)
{
  const int state = query != NULL ? sqlite3_step (query) : SQLITE_ERROR;
  const gint64 number = state == SQLITE_ROW    ? sqlite3_column_int64 (query, 0)
                        : state == SQLITE_DONE ? 0
                                               : -1;

  sqlite3_finalize (query);
  return number;
}

gint64
gin_database_measure (sqlite3 *database)
{
  return gin_database_number (gin_database_query (
      database, "SELECT (page_count - freelist_count) * page_size"
                " FROM pragma_page_count, pragma_freelist_count, pragma_page_size"));
}

const char *
gin_database_text (sqlite3_stmt *row, int column)
{
  const char *text = (const char *) sqlite3_column_text (row, column);

  return text != NULL ? text : "";
}

static bool
read_version (sqlite3 *database, int *version, GError **error)
{
  g_autoptr (sqlite3_stmt) query = gin_database_query (database, "PRAGMA user_version");

  if (query == NULL || sqlite3_step (query) != SQLITE_ROW)
    return gin_database_fail (database, error);
  *version = sqlite3_column_int (query, 0);
  return true;
}

static bool
migrate (sqlite3 *database, const char *const *migrations, GError **error)
{
  const int latest = (int) g_strv_length ((char **) migrations);
  g_autofree char *finish = g_strdup_printf ("PRAGMA user_version = %d; COMMIT", latest);
  int version = 0;

  if (!gin_database_exec (database, "BEGIN IMMEDIATE"))
    return gin_database_fail (database, error);
  if (!read_version (database, &version, error))
    return false;
  if (version < 0 || version > latest)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED, "%s: %s",
                   sqlite3_db_filename (database, "main"),
                   _ ("This file is from a later version of Gin Rummy."));
      return false;
    }
  /* Writing the same version again would wait for the disk at every start. */
  if (version == latest)
    return gin_database_exec (database, "COMMIT") || gin_database_fail (database, error);
  for (; version < latest; version++)
    if (!gin_database_exec (database, migrations[version]))
      return gin_database_fail (database, error);
  return gin_database_exec (database, finish) || gin_database_fail (database, error);
}

/* The file holds secrets, and SQLite would make it readable by all. */
static bool
create_private (const char *folder, const char *path, GError **error)
{
  const bool has_folder = g_mkdir_with_parents (folder, 0700) == 0;
  /* Only a new file: closing one that this process has open would drop SQLite's locks on it. */
  const int file = has_folder ? open (path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600) : -1;
  const int cause = errno;

  if (file >= 0)
    close (file);
  else if (!has_folder || cause != EEXIST)
    {
      g_set_error (error, G_IO_ERROR, (int) g_io_error_from_errno (cause), "%s: %s", path,
                   g_strerror (cause));
      return false;
    }
  return true;
}

sqlite3 *
gin_database_open (const char *folder, const char *name, const char *const *migrations,
                   GError **error)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (sqlite3) database = NULL;

  if (!create_private (folder, path, error))
    return NULL;
  if (sqlite3_open_v2 (path, &database, SQLITE_OPEN_READWRITE, NULL) != SQLITE_OK)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, "%s: %s", path, sqlite3_errmsg (database));
      return NULL;
    }
  sqlite3_busy_timeout (database, BUSY_MS);

  if (!migrate (database, migrations, error))
    return NULL;
  /* FULL makes a commit outlast a power cut, not just a crash. */
  gin_database_exec (database, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  gin_database_exec (database, "PRAGMA secure_delete = ON");
  return g_steal_pointer (&database);
}

sqlite3 *
gin_database_open_in_memory (const char *const *migrations)
{
  sqlite3 *database = NULL;

  sqlite3_open (":memory:", &database);
  migrate (database, migrations, NULL);
  return database;
}
