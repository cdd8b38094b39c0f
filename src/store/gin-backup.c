#include "store/gin-backup.h"

#include "store/gin-database.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

enum
{
  BUSY_MS = 10 * 1000
};

static bool
fail_with_errno (const char *path, GError **error)
{
  const int cause = errno;

  g_set_error (error, G_IO_ERROR, (int) g_io_error_from_errno (cause), "%s: %s", path,
               g_strerror (cause));
  return false;
}

/* The live file is only read, so it is to blame only if it cannot be. */
static bool
copy_into (const char *source, const char *draft, const char *target, GError **error)
{
  g_autoptr (sqlite3) database = NULL;

  if (sqlite3_open_v2 (source, &database, SQLITE_OPEN_READWRITE, NULL) == SQLITE_OK
      && sqlite3_busy_timeout (database, BUSY_MS) == SQLITE_OK
      && gin_database_run (gin_database_query (database, "VACUUM INTO ?", GIN_SQL_TEXT (draft))))
    return true;

  const int cause = sqlite3_extended_errcode (database);
  const bool in_writing =
      cause == SQLITE_FULL || cause == SQLITE_IOERR_WRITE || cause == SQLITE_IOERR_FSYNC;

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, "%s: %s", in_writing ? target : source,
               sqlite3_errmsg (database));
  return false;
}

static bool
copy_database (const char *source, const char *target, GError **error)
{
  g_autofree char *draft = g_strconcat (target, ".XXXXXX", NULL);
  const int file = g_mkstemp_full (draft, O_RDWR | O_CLOEXEC, 0600);

  if (file < 0)
    return fail_with_errno (target, error);

  const bool done =
      copy_into (source, draft, target, error)
      && ((fsync (file) == 0 && g_rename (draft, target) == 0) || fail_with_errno (target, error));
  g_autofree char *journal = g_strconcat (draft, "-journal", NULL);

  close (file);
  g_unlink (journal);
  if (!done)
    g_unlink (draft);
  return done;
}

static bool
copy (const char *source, const char *target, GError **error)
{
  g_autofree char *bytes = NULL;
  gsize length = 0;

  if (g_str_has_suffix (source, ".db"))
    return copy_database (source, target, error);
  return g_file_get_contents (source, &bytes, &length, error)
         && g_file_set_contents_full (target, bytes, (gssize) length,
                                      G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                      0600, error);
}

/* A server's log beside a file would be applied to the copy that took its place. */
static bool
check_target (const char *from, const char *target, const char *to, GError **error)
{
  g_autofree char *log = g_strconcat (target, "-wal", NULL);
  GStatBuf folders[2];

  if (g_stat (from, &folders[0]) != 0 || g_stat (to, &folders[1]) != 0)
    return fail_with_errno (to, error);
  if (!g_file_test (log, G_FILE_TEST_EXISTS)
      && (folders[0].st_dev != folders[1].st_dev || folders[0].st_ino != folders[1].st_ino))
    return true;
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_BUSY, "%s: %s", to,
               _ ("A server keeps its data in this folder. Choose another for the backup."));
  return false;
}

bool
gin_backup_take (const char *from, const char *const *files, const char *to, GError **error)
{
  int copied = 0;

  for (; *files != NULL; files++)
    {
      g_autofree char *source = g_build_filename (from, *files, NULL);
      g_autofree char *target = g_build_filename (to, *files, NULL);

      if (g_access (source, F_OK) != 0 && errno == ENOENT)
        continue;
      if (g_mkdir_with_parents (to, 0700) != 0)
        return fail_with_errno (to, error);
      if (!check_target (from, target, to, error) || !copy (source, target, error))
        return false;
      copied++;
    }
  if (copied == 0)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, "%s: %s", from,
                 _ ("There is no server’s data in this folder."));
  return copied > 0;
}
