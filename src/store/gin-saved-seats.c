#include "gin-config.h"

#include "store/gin-saved-seats.h"

#include "store/gin-database.h"
#include "util/gin-seeds.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#define FILE_NAME "player.db"
/* Within the years that GDateTime can show. */
#define LATEST_DATE (G_GINT64_CONSTANT (1) << 37)

static const char *const migrations[] = {
  ("CREATE TABLE seats (token TEXT PRIMARY KEY, secret TEXT NOT NULL, invitation TEXT NOT NULL,"
   " role INTEGER NOT NULL, name TEXT NOT NULL, friend TEXT NOT NULL, seated INTEGER NOT NULL,"
   " used_at INTEGER NOT NULL, on_screen INTEGER NOT NULL DEFAULT 0)"),
  "ALTER TABLE seats ADD COLUMN expires_at INTEGER NOT NULL DEFAULT 0",
  /* Only a table for the internet had a certificate. */
  ("UPDATE seats SET role = 3 WHERE role = 2 AND invitation LIKE '%/key/%';"
   "ALTER TABLE seats ADD COLUMN is_full INTEGER NOT NULL DEFAULT 0"),
  ("ALTER TABLE seats ADD COLUMN is_open INTEGER NOT NULL DEFAULT 0;"
   "ALTER TABLE seats ADD COLUMN is_listed INTEGER NOT NULL DEFAULT 0;"
   "ALTER TABLE seats ADD COLUMN game TEXT NOT NULL DEFAULT '';"
   "ALTER TABLE seats ADD COLUMN total INTEGER NOT NULL DEFAULT 0;"
   "ALTER TABLE seats ADD COLUMN rival_total INTEGER NOT NULL DEFAULT 0;"
   "ALTER TABLE seats ADD COLUMN turn INTEGER NOT NULL DEFAULT 0;"
   "CREATE TABLE identity (id INTEGER PRIMARY KEY CHECK (id = 1), seed TEXT NOT NULL);"
   "CREATE TABLE friends (secret TEXT PRIMARY KEY, name TEXT NOT NULL, server TEXT NOT NULL,"
   " shares_server INTEGER NOT NULL, won INTEGER NOT NULL, lost INTEGER NOT NULL,"
   " next_table INTEGER NOT NULL, openings INTEGER NOT NULL, played_at INTEGER NOT NULL)"),
  ("ALTER TABLE seats ADD COLUMN browsers INTEGER NOT NULL DEFAULT 0;"
   "ALTER TABLE seats ADD COLUMN page_port INTEGER NOT NULL DEFAULT 0"),
  NULL,
};

struct _GinSavedSeats
{
  GObject parent_instance;
  char *folder;
  sqlite3 *database;
};

G_DEFINE_FINAL_TYPE (GinSavedSeats, gin_saved_seats, G_TYPE_OBJECT)

static void
finalize (GObject *object)
{
  g_free (GIN_SAVED_SEATS (object)->folder);
  sqlite3_close (GIN_SAVED_SEATS (object)->database);
  G_OBJECT_CLASS (gin_saved_seats_parent_class)->finalize (object);
}

static void
gin_saved_seats_class_init (GinSavedSeatsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
}

static void
gin_saved_seats_init (GinSavedSeats *self)
{
}

GinSavedSeats *
gin_saved_seats_new (const char *folder)
{
  GinSavedSeats *self = g_object_new (GIN_TYPE_SAVED_SEATS, NULL);

  self->folder = folder != NULL ? g_strdup (folder)
                                : g_build_filename (g_get_user_data_dir (),
                                                    "gin-rummy" GIN_FOLDER_SUFFIX, NULL);
  return self;
}

const char *
gin_saved_seats_get_folder (GinSavedSeats *self)
{
  g_return_val_if_fail (GIN_IS_SAVED_SEATS (self), NULL);

  return self->folder;
}

static bool
open_or_create (GinSavedSeats *self, GError **error)
{
  if (self->database == NULL)
    self->database = gin_database_open (self->folder, FILE_NAME, migrations, error);
  return self->database != NULL;
}

bool
gin_saved_seats_check (GinSavedSeats *self, GError **error)
{
  g_return_val_if_fail (GIN_IS_SAVED_SEATS (self), false);

  g_autofree char *path = g_build_filename (self->folder, FILE_NAME, NULL);

  return !g_file_test (path, G_FILE_TEST_EXISTS) || open_or_create (self, error);
}

static bool
open_existing (GinSavedSeats *self)
{
  return gin_saved_seats_check (self, NULL) && self->database != NULL;
}

static void
read_name (sqlite3_stmt *row, int column, GinName *name)
{
  g_autofree char *plain =
      gin_text_make_plain (gin_database_text (row, column), GIN_MAX_NAME_CHARS);

  g_strlcpy (name->text, plain, sizeof name->text);
}

static bool
read_saved_seat (sqlite3_stmt *row, GinSavedSeat *seat)
{
  *seat = (GinSavedSeat){
    .role = (GinRole) CLAMP (sqlite3_column_int (row, 3), GIN_ROLE_GUEST, GIN_ROLE_HOST_INTERNET),
    .seated = sqlite3_column_int (row, 6),
    .full = sqlite3_column_int (row, 10),
    .used_at = sqlite3_column_int64 (row, 7),
    .on_screen = sqlite3_column_int (row, 8),
    .expires_at = CLAMP (sqlite3_column_int64 (row, 9), 0, LATEST_DATE),
    .is_open = sqlite3_column_int (row, 11),
    .is_listed = sqlite3_column_int (row, 12),
    .browsers =
        (GinBrowserAccess) CLAMP (sqlite3_column_int (row, 17), 0, GIN_BROWSERS_UNENCRYPTED),
    .page_port = (guint16) sqlite3_column_int (row, 18),
    .summary = { gin_variant_find (gin_database_text (row, 13)), sqlite3_column_int (row, 14),
                 sqlite3_column_int (row, 15),
                 (GinTurnState) CLAMP (sqlite3_column_int (row, 16), 0, GIN_TURN_MATCH_OVER) },
  };
  read_name (row, 4, &seat->name);
  read_name (row, 5, &seat->friend_name);
  return gin_seed_from_hex (gin_database_text (row, 0), &seat->token)
         && gin_seed_from_hex (gin_database_text (row, 1), &seat->secret)
         && gin_invitation_parse (gin_database_text (row, 2), &seat->table) == GIN_NET_ERROR_NONE;
}

GArray *
gin_saved_seats_list (GinSavedSeats *self)
{
  g_return_val_if_fail (GIN_IS_SAVED_SEATS (self), NULL);

  static const char sql[] =
      "SELECT token, secret, invitation, role, name, friend, seated, "
      "used_at, on_screen, expires_at, is_full, is_open, is_listed, game, "
      "total, rival_total, turn, browsers, page_port FROM seats ORDER BY used_at DESC, rowid DESC";
  g_autoptr (sqlite3_stmt) query =
      open_existing (self) ? gin_database_query (self->database, sql) : NULL;
  GArray *list = g_array_new (FALSE, FALSE, sizeof (GinSavedSeat));
  GinSavedSeat seat;

  while (query != NULL && sqlite3_step (query) == SQLITE_ROW)
    if (read_saved_seat (query, &seat))
      g_array_append_val (list, seat);
  return list;
}

bool
gin_saved_seats_save (GinSavedSeats *self, const GinSavedSeat *seat, GError **error)
{
  g_return_val_if_fail (GIN_IS_SAVED_SEATS (self), false);

  static const char sql[] =
      "INSERT INTO seats (token, secret, invitation, role, name, friend, seated, used_at, "
      "expires_at, is_full, is_listed, browsers, page_port)"
      " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, unixepoch(), ?8, ?9, ?10, ?11, ?12) ON CONFLICT DO "
      "UPDATE"
      " SET invitation = ?3, friend = ?6, seated = ?7, used_at = unixepoch(), expires_at = ?8, "
      "is_full = ?9, browsers = ?11, page_port = ?12";
  g_autofree char *invitation = gin_invitation_format (&seat->table);

  return open_or_create (self, error)
         && (gin_database_run (gin_database_query (
                 self->database, sql, GIN_SQL_TEXT (gin_seed_to_hex (&seat->token).text),
                 GIN_SQL_TEXT (gin_seed_to_hex (&seat->secret).text), GIN_SQL_TEXT (invitation),
                 GIN_SQL_INT (seat->role), GIN_SQL_TEXT (seat->name.text),
                 GIN_SQL_TEXT (seat->friend_name.text), GIN_SQL_INT (seat->seated),
                 GIN_SQL_INT (seat->expires_at), GIN_SQL_INT (seat->full),
                 GIN_SQL_INT (seat->is_listed), GIN_SQL_INT (seat->browsers),
                 GIN_SQL_INT (seat->page_port)))
             || gin_database_fail (self->database, error));
}

char *
gin_saved_seat_get_id (const GinSavedSeat *seat)
{
  const GinSeed hash = gin_seed_hash (&seat->secret, 1);

  return g_strdup_printf ("seat-%.16s", gin_seed_to_hex (&hash).text);
}

static char *
lock_path (GinSavedSeats *self, const GinSavedSeat *seat)
{
  g_autofree char *id = gin_saved_seat_get_id (seat);

  return g_strdup_printf ("%s/%s.lock", self->folder, id);
}

void
gin_saved_seats_forget (GinSavedSeats *self, const GinSavedSeat *seat)
{
  g_return_if_fail (GIN_IS_SAVED_SEATS (self));

  g_autofree char *path = lock_path (self, seat);

  if (open_existing (self)
      && gin_database_run (gin_database_query (self->database, "DELETE FROM seats WHERE token = ?",
                                               GIN_SQL_TEXT (gin_seed_to_hex (&seat->token).text))))
    gin_database_empty_log (self->database);
  unlink (path);
}

void
gin_saved_seats_set_on_screen (GinSavedSeats *self, const GinSavedSeat *seat)
{
  g_return_if_fail (GIN_IS_SAVED_SEATS (self));

  const GinSeedHex token = seat != NULL ? gin_seed_to_hex (&seat->token) : (GinSeedHex){ "" };

  if (open_existing (self))
    gin_database_run (gin_database_query (
        self->database, "UPDATE seats SET on_screen = (token = ?1) WHERE on_screen != (token = ?1)",
        GIN_SQL_TEXT (token.text)));
}

void
gin_saved_seats_set_open (GinSavedSeats *self, const GinSavedSeat *seat, bool is_open)
{
  g_return_if_fail (GIN_IS_SAVED_SEATS (self));

  if (open_existing (self))
    gin_database_run (gin_database_query (
        self->database, "UPDATE seats SET is_open = ?1 WHERE token = ?2 AND is_open != ?1",
        GIN_SQL_INT (is_open), GIN_SQL_TEXT (gin_seed_to_hex (&seat->token).text)));
}

void
gin_saved_seats_save_summary (GinSavedSeats *self, const GinSavedSeat *seat)
{
  g_return_if_fail (GIN_IS_SAVED_SEATS (self));

  const GinTableSummary *summary = &seat->summary;

  if (summary->variant != NULL && open_existing (self))
    gin_database_run (gin_database_query (
        self->database,
        "UPDATE seats SET game = ?, total = ?, rival_total = ?, turn = ? WHERE token = ?",
        GIN_SQL_TEXT (summary->variant->name), GIN_SQL_INT (summary->total),
        GIN_SQL_INT (summary->rival_total), GIN_SQL_INT (summary->turn),
        GIN_SQL_TEXT (gin_seed_to_hex (&seat->token).text)));
}

sqlite3 *
gin_saved_seats_get_database (GinSavedSeats *self, bool created)
{
  g_return_val_if_fail (GIN_IS_SAVED_SEATS (self), NULL);

  return (created ? open_or_create (self, NULL) : open_existing (self)) ? self->database : NULL;
}

int
gin_saved_seats_lock (GinSavedSeats *self, const GinSavedSeat *seat)
{
  g_return_val_if_fail (GIN_IS_SAVED_SEATS (self), 0);

  g_autofree char *path = lock_path (self, seat);
  const int file = open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);

  /* Shared, since the server decides between two programs in one seat; this only tells of them. */
  if (file >= 0)
    flock (file, LOCK_SH);
  return file;
}

bool
gin_saved_seats_is_in_use (GinSavedSeats *self, const GinSavedSeat *seat)
{
  g_return_val_if_fail (GIN_IS_SAVED_SEATS (self), false);

  g_autofree char *path = lock_path (self, seat);
  const int file = open (path, O_RDWR | O_CLOEXEC);
  const bool in_use = file >= 0 && flock (file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;

  if (file >= 0)
    close (file);
  return in_use;
}
