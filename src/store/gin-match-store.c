#include "store/gin-match-store.h"

#include "store/gin-flusher.h"
#include "store/gin-match-lock.h"
#include "util/gin-seeds.h"
#include "util/gin-signal.h"

#define INFO_COLUMNS                                                                               \
  "id, kind, level, seat, names, day, practice, assisted, started_at, updated_at, game, players, " \
  "finished, verdict, hands, hands_won, gins, undercuts_made, undercuts_suffered, points, total, " \
  "rival_total"

#define LISTED "finished = ?1 AND (?1 OR kind != 'online') AND (?2 OR NOT practice)"
#define LISTED_VALUES(filter)                                                                      \
  GIN_SQL_INT (((filter) &GIN_MATCHES_FINISHED) != 0),                                             \
      GIN_SQL_INT (((filter) &GIN_MATCHES_NO_PRACTICE) == 0)

enum
{
  FIRST_STATS_COLUMN = 13,
  N_INFO_COLUMNS = 22
};

/* The records are in a table of their own, so that lists read only short rows. The index "counted"
 * holds all that the statistics need, in their order. */
static const char *const migrations[] = {
  ("CREATE TABLE matches (id TEXT PRIMARY KEY, kind TEXT NOT NULL, level TEXT NOT NULL,"
   " seat INTEGER NOT NULL, names TEXT NOT NULL, day INTEGER NOT NULL, practice INTEGER NOT NULL,"
   " assisted INTEGER NOT NULL, started_at INTEGER NOT NULL, updated_at INTEGER NOT NULL,"
   " game TEXT NOT NULL, players INTEGER NOT NULL, finished INTEGER NOT NULL,"
   " verdict INTEGER NOT NULL, hands INTEGER NOT NULL, hands_won INTEGER NOT NULL,"
   " gins INTEGER NOT NULL, undercuts_made INTEGER NOT NULL, undercuts_suffered INTEGER NOT NULL,"
   " points INTEGER NOT NULL, total INTEGER NOT NULL, rival_total INTEGER NOT NULL);"
   "CREATE INDEX matches_by_time ON matches (finished, updated_at);"
   "CREATE INDEX counted ON matches (game, finished, practice, updated_at, id, kind, level,"
   " assisted, verdict, hands, hands_won, gins, undercuts_made, undercuts_suffered, points, total,"
   " rival_total) WHERE finished = 1;"
   "CREATE TABLE records (id TEXT PRIMARY KEY REFERENCES matches ON DELETE CASCADE,"
   " seed TEXT NOT NULL, record TEXT NOT NULL, undone INTEGER NOT NULL);"
   "CREATE TABLE forgotten (id TEXT PRIMARY KEY, edition TEXT NOT NULL) WITHOUT ROWID;"
   "CREATE TABLE notes (key TEXT PRIMARY KEY, value TEXT NOT NULL)"),
  /* An edition no longer shows a score. A vault in use is still to be encrypted. The tokens that
   * every leaderboard was sent go to the chosen one a last time, to be exchanged for its own. */
  ("UPDATE forgotten SET edition = substr(edition, 1, 12);"
   "INSERT INTO notes SELECT 'sync-unencrypted', 'yes' FROM notes WHERE key = 'sync-account';"
   "INSERT OR IGNORE INTO notes SELECT 'board-former-tokens', group_concat(value, ' ') FROM notes"
   " WHERE key IN ('board-token', 'board-former-token')"
   " AND (SELECT value FROM notes WHERE key = 'board-choice') NOT LIKE 'none%';"
   "DELETE FROM notes WHERE key IN ('board-token', 'board-former-token')"),
  /* A total now includes the bonuses, which only the record can tell. */
  ("CREATE TABLE stale_totals (id TEXT PRIMARY KEY);"
   "INSERT INTO stale_totals SELECT id FROM records WHERE record LIKE '%option bonuses on%'"),
  /* What is worked out from a finished match goes when that is deleted or played on. */
  ("CREATE TABLE analyses (id TEXT PRIMARY KEY REFERENCES matches ON DELETE CASCADE,"
   " version INTEGER NOT NULL, decisions INTEGER NOT NULL, luck INTEGER NOT NULL,"
   " squares INTEGER NOT NULL, taking INTEGER NOT NULL, discarding INTEGER NOT NULL,"
   " safety INTEGER NOT NULL, knocking INTEGER NOT NULL, melding INTEGER NOT NULL);"
   "CREATE TABLE mistakes (id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,"
   " step INTEGER NOT NULL, due INTEGER NOT NULL, solved INTEGER NOT NULL, PRIMARY KEY (id, "
   "step))"),
  NULL,
};

struct _GinMatchStore
{
  GObject parent_instance;
  sqlite3 *database;
  sqlite3_stmt *find_finished;
  sqlite3_stmt *put_info;
  sqlite3_stmt *put_record;
  GinFlusher *flusher; /* these two are NULL in memory */
  GinMatchLock *lock;
  char *last_error;
};

G_DEFINE_FINAL_TYPE (GinMatchStore, gin_match_store, G_TYPE_OBJECT)

static guint finished_signal;
static guint error_signal;

static void
finalize (GObject *object)
{
  GinMatchStore *self = GIN_MATCH_STORE (object);

  g_clear_pointer (&self->flusher, gin_flusher_free);
  g_clear_pointer (&self->lock, gin_match_lock_free);
  sqlite3_finalize (self->find_finished);
  sqlite3_finalize (self->put_info);
  sqlite3_finalize (self->put_record);
  sqlite3_close (self->database);
  g_free (self->last_error);
  G_OBJECT_CLASS (gin_match_store_parent_class)->finalize (object);
}

static void
gin_match_store_class_init (GinMatchStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  finished_signal = GIN_SIGNAL (klass, "finished", 0);
  error_signal = GIN_SIGNAL (klass, "failed", 1, G_TYPE_STRING);
}

static void
gin_match_store_init (GinMatchStore *self)
{
}

GinMatchStore *
gin_match_store_new_in_memory (void)
{
  GinMatchStore *self = g_object_new (GIN_TYPE_MATCH_STORE, NULL);

  self->database = gin_database_open_in_memory (migrations);
  gin_database_exec (self->database, "PRAGMA foreign_keys = ON");
  return self;
}

/* One that fails is tried again at the next start. */
static void
recount_stale_totals (GinMatchStore *self)
{
  if (gin_database_number (gin_database_query (self->database, "SELECT count(*) FROM stale_totals"))
          <= 0
      || !gin_database_exec (self->database, "BEGIN IMMEDIATE"))
    return;

  sqlite3_stmt *row = gin_database_query (
      self->database, "SELECT id, seat, record FROM stale_totals JOIN matches USING (id)"
                      " JOIN records USING (id) WHERE finished AND seat BETWEEN 0 AND 3");
  bool worked = row != NULL;

  while (worked && sqlite3_step (row) == SQLITE_ROW)
    {
      g_autoptr (GinRecord) record = gin_record_read_back (gin_database_text (row, 2));

      if (record == NULL)
        continue;

      const GinMatchStats stats = gin_match_stats_of (record, sqlite3_column_int (row, 1));

      worked = gin_database_run (gin_database_query (
          self->database, "UPDATE matches SET total = ?, rival_total = ? WHERE id = ?",
          GIN_SQL_INT (stats.total), GIN_SQL_INT (stats.rival_total),
          GIN_SQL_TEXT (gin_database_text (row, 0))));
    }
  sqlite3_finalize (row);
  gin_database_commit (self->database,
                       worked && gin_database_exec (self->database, "DELETE FROM stale_totals"),
                       NULL);
}

GinMatchStore *
gin_match_store_new (const char *folder)
{
  g_autoptr (GError) error = NULL;
  sqlite3 *database = gin_database_open (folder, "matches.db", migrations, &error);
  GinMatchStore *self = database != NULL ? g_object_new (GIN_TYPE_MATCH_STORE, NULL)
                                         : gin_match_store_new_in_memory ();

  if (database == NULL)
    {
      self->last_error = g_strdup (error->message);
      return self;
    }
  self->database = database;
  self->flusher = gin_flusher_new (database);
  self->lock = gin_match_lock_new (folder);
  /* A move is stored on the main thread, so it is the flusher that waits for the disk. */
  gin_database_exec (database, "PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON");
  /* Some builds of SQLite overwrite every page that is freed, which makes deleting slow. */
  gin_database_exec (database, "PRAGMA secure_delete = FAST");
  recount_stale_totals (self);
  return self;
}

bool
gin_match_store_claim (GinMatchStore *self, const GinSaveId *id)
{
  g_return_val_if_fail (GIN_IS_MATCH_STORE (self), false);

  return self->lock == NULL || gin_match_lock_move (self->lock, id);
}

const char *
gin_match_store_get_error (GinMatchStore *self)
{
  g_return_val_if_fail (GIN_IS_MATCH_STORE (self), NULL);

  return self->last_error;
}

sqlite3 *
gin_match_store_get_database (GinMatchStore *self)
{
  g_return_val_if_fail (GIN_IS_MATCH_STORE (self), NULL);

  return self->database;
}

static bool
report (GinMatchStore *self, bool stored)
{
  g_autoptr (GError) error = NULL;

  if (stored && self->flusher != NULL)
    {
      g_clear_pointer (&self->last_error, g_free);
      gin_flusher_request (self->flusher);
    }
  if (stored)
    return true;
  gin_database_fail (self->database, &error);
  gin_database_exec (self->database, "ROLLBACK");
  if (self->last_error == NULL)
    {
      self->last_error = g_strdup (error->message);
      g_signal_emit (self, error_signal, 0, self->last_error);
    }
  return false;
}

static bool
is_finished (GinMatchStore *self, const GinSaveId *id)
{
  return gin_database_step_kept (self->database, &self->find_finished,
                                 "SELECT 1 FROM matches WHERE id = ? AND finished",
                                 GIN_SQL_TEXT (id->text))
         == SQLITE_ROW;
}

static bool
write_info (GinMatchStore *self, const GinSaveInfo *info)
{
  const GinMatchStats *stats = &info->stats;
  /* A name holds no line break. */
  g_autofree char *names = g_strjoin ("\n", info->names[0].text, info->names[1].text,
                                      info->names[2].text, info->names[3].text, NULL);

  const int state = gin_database_step_kept (
      self->database, &self->put_info,
      "REPLACE INTO matches (" INFO_COLUMNS
      ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      GIN_SQL_TEXT (info->id.text), GIN_SQL_TEXT (gin_save_kind_names[info->kind]),
      GIN_SQL_TEXT (info->level), GIN_SQL_INT (info->seat), GIN_SQL_TEXT (names),
      GIN_SQL_INT (info->day), GIN_SQL_INT (info->practice), GIN_SQL_INT (info->assisted),
      GIN_SQL_INT (info->started_at), GIN_SQL_INT (info->updated_at),
      GIN_SQL_TEXT (gin_variant_get (info->game)->name), GIN_SQL_INT (info->players),
      GIN_SQL_INT (info->finished), GIN_SQL_INT (stats->verdict), GIN_SQL_INT (stats->hands),
      GIN_SQL_INT (stats->hands_won), GIN_SQL_INT (stats->gins),
      GIN_SQL_INT (stats->undercuts_made), GIN_SQL_INT (stats->undercuts_suffered),
      GIN_SQL_INT (stats->points), GIN_SQL_INT (stats->total), GIN_SQL_INT (stats->rival_total));

  return state == SQLITE_DONE;
}

static bool
write_record (GinMatchStore *self, const GinSave *save)
{
  return gin_database_step_kept (
             self->database, &self->put_record, "REPLACE INTO records VALUES (?, ?, ?, ?)",
             GIN_SQL_TEXT (save->info.id.text), GIN_SQL_TEXT (gin_seed_to_hex (&save->seed).text),
             GIN_SQL_TEXT (save->record), GIN_SQL_INT (save->undone))
         == SQLITE_DONE;
}

bool
gin_match_store_put (GinMatchStore *self, const GinSave *save)
{
  g_return_val_if_fail (GIN_IS_MATCH_STORE (self), false);

  const bool was_finished = is_finished (self, &save->info.id);

  if (!report (self, gin_database_exec (self->database, "BEGIN IMMEDIATE")
                         && write_info (self, &save->info) && write_record (self, save)
                         && gin_database_exec (self->database, "COMMIT")))
    return false;
  if (was_finished || save->info.finished)
    g_signal_emit (self, finished_signal, 0);
  return true;
}

void
gin_match_store_delete (GinMatchStore *self, const GinSaveId *id)
{
  g_return_if_fail (GIN_IS_MATCH_STORE (self));

  const bool was_finished = is_finished (self, id);

  if (report (self,
              gin_database_run (gin_database_query (
                  self->database, "DELETE FROM matches WHERE id = ?", GIN_SQL_TEXT (id->text))))
      && was_finished)
    g_signal_emit (self, finished_signal, 0);
}

bool
gin_match_store_purge (GinMatchStore *self, const char *sql)
{
  g_return_val_if_fail (GIN_IS_MATCH_STORE (self), false);

  if (!report (self, gin_database_exec (self->database, "BEGIN IMMEDIATE")
                         && gin_database_exec (self->database, sql)
                         && gin_database_exec (self->database, "COMMIT")))
    return false;
  g_signal_emit (self, finished_signal, 0);
  return report (self, gin_database_exec (self->database, "VACUUM")
                           && gin_database_empty_log (self->database));
}

static void
read_names (const char *text, GinSaveInfo *info)
{
  g_auto (GStrv) names = g_strsplit (text, "\n", GIN_MAX_SEATS);

  for (GinSeat seat = 0; names[seat] != NULL; seat++)
    {
      g_autofree char *plain = gin_text_make_plain (names[seat], GIN_MAX_NAME_CHARS);

      g_strlcpy (info->names[seat].text, plain, sizeof info->names[seat].text);
    }
}

static GinMatchStats
read_stats (sqlite3_stmt *row)
{
  int figures[N_INFO_COLUMNS - FIRST_STATS_COLUMN];

  for (int i = 0; i < (int) G_N_ELEMENTS (figures); i++)
    figures[i] = sqlite3_column_int (row, FIRST_STATS_COLUMN + i);
  return (GinMatchStats){ (GinVerdict) CLAMP (figures[0], GIN_UNDECIDED, GIN_LOST),
                          figures[1],
                          figures[2],
                          figures[3],
                          figures[4],
                          figures[5],
                          figures[6],
                          figures[7],
                          figures[8] };
}

static bool
read_info (sqlite3_stmt *row, GinSaveInfo *info)
{
  const GinVariant *game = gin_variant_find (gin_database_text (row, 10));

  *info = (GinSaveInfo){
    .seat = sqlite3_column_int (row, 3),
    .day = sqlite3_column_int (row, 5),
    .practice = sqlite3_column_int (row, 6),
    .assisted = sqlite3_column_int (row, 7),
    .started_at = sqlite3_column_int64 (row, 8),
    .updated_at = sqlite3_column_int64 (row, 9),
    .game = game != NULL ? game->id : GIN_N_VARIANTS,
    .players = sqlite3_column_int (row, 11),
    .finished = sqlite3_column_int (row, 12),
    .stats = read_stats (row),
  };
  g_strlcpy (info->id.text, gin_database_text (row, 0), sizeof info->id.text);
  while (info->kind < GIN_N_SAVE_KINDS
         && !g_str_equal (gin_save_kind_names[info->kind], gin_database_text (row, 1)))
    info->kind++;
  g_strlcpy (info->level, gin_database_text (row, 2), sizeof info->level);
  read_names (gin_database_text (row, 4), info);
  return game != NULL && info->kind < GIN_N_SAVE_KINDS && info->players >= GIN_MIN_SEATS
         && info->players <= GIN_MAX_SEATS && info->seat >= 0 && info->seat < info->players;
}

bool
gin_match_store_get (GinMatchStore *self, const GinSaveId *id, GinSave *save)
{
  g_return_val_if_fail (GIN_IS_MATCH_STORE (self), false);

  g_autoptr (sqlite3_stmt) row = gin_database_query (
      self->database,
      "SELECT " INFO_COLUMNS
      ", seed, record, undone FROM matches JOIN records USING (id) WHERE id = ?",
      GIN_SQL_TEXT (id->text));

  *save = (GinSave){ 0 };
  if (row == NULL || sqlite3_step (row) != SQLITE_ROW || !read_info (row, &save->info)
      || !gin_seed_from_hex (gin_database_text (row, N_INFO_COLUMNS), &save->seed))
    return false;
  save->record = g_strdup (gin_database_text (row, N_INFO_COLUMNS + 1));
  save->undone = sqlite3_column_int (row, N_INFO_COLUMNS + 2);
  return true;
}

static GArray *
read_list (sqlite3_stmt *query)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (GinSaveInfo));
  GinSaveInfo info;

  while (query != NULL && sqlite3_step (query) == SQLITE_ROW)
    if (read_info (query, &info))
      g_array_append_val (list, info);
  sqlite3_finalize (query);
  return list;
}

GArray *
gin_match_store_list (GinMatchStore *self, GinMatchFilter filter, int offset, int count)
{
  g_return_val_if_fail (GIN_IS_MATCH_STORE (self), NULL);

  return read_list (gin_database_query (self->database,
                                        "SELECT " INFO_COLUMNS " FROM matches WHERE " LISTED
                                        " ORDER BY updated_at DESC, rowid DESC LIMIT ? OFFSET ?",
                                        LISTED_VALUES (filter), GIN_SQL_INT (count),
                                        GIN_SQL_INT (offset)));
}

int
gin_match_store_count (GinMatchStore *self, GinMatchFilter filter)
{
  g_return_val_if_fail (GIN_IS_MATCH_STORE (self), 0);

  g_autoptr (sqlite3_stmt) query = gin_database_query (
      self->database, "SELECT count(*) FROM matches WHERE " LISTED, LISTED_VALUES (filter));

  return query != NULL && sqlite3_step (query) == SQLITE_ROW ? sqlite3_column_int (query, 0) : 0;
}

GArray *
gin_match_store_list_days (GinMatchStore *self, GinDay first, GinDay last)
{
  g_return_val_if_fail (GIN_IS_MATCH_STORE (self), NULL);

  return read_list (gin_database_query (
      self->database,
      "SELECT " INFO_COLUMNS
      " FROM matches WHERE kind = 'daily' AND day BETWEEN ? AND ? ORDER BY day, started_at, id",
      GIN_SQL_INT (first), GIN_SQL_INT (last)));
}

char *
gin_match_store_get_note (GinMatchStore *self, const char *key)
{
  g_return_val_if_fail (GIN_IS_MATCH_STORE (self), NULL);

  g_autoptr (sqlite3_stmt) query = gin_database_query (
      self->database, "SELECT value FROM notes WHERE key = ?", GIN_SQL_TEXT (key));

  return query != NULL && sqlite3_step (query) == SQLITE_ROW
             ? g_strdup (gin_database_text (query, 0))
             : NULL;
}

bool
gin_match_store_set_note (GinMatchStore *self, const char *key, const char *value)
{
  g_return_val_if_fail (GIN_IS_MATCH_STORE (self), false);

  return report (self,
                 gin_database_run (
                     value != NULL
                         ? gin_database_query (self->database, "REPLACE INTO notes VALUES (?, ?)",
                                               GIN_SQL_TEXT (key), GIN_SQL_TEXT (value))
                         : gin_database_query (self->database, "DELETE FROM notes WHERE key = ?",
                                               GIN_SQL_TEXT (key))));
}
