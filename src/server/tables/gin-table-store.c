#include "server/tables/gin-table-store.h"

#include "server/tables/gin-table-schema.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <sys/file.h>
#include <unistd.h>

enum
{
  /* A backup that is reading must not hold up the tables. */
  BUSY_MS = 20,
  /* How often the clock is stored, and the disk is tried while it is failing. */
  SWEEP_SECONDS = 60,
  PROBE_SECONDS = 1,
  /* The clock is read at every sweep, so a longer step is a jump, as when a machine is restored. */
  MAX_STEP_SECONDS = 2 * SWEEP_SECONDS,
};

struct GinTableStore
{
  sqlite3 *database;
  sqlite3 *reader; /* for other threads, which SQLite lets take turns */
  int lock;
  GAsyncQueue *queue; /* of GTask; the table store itself stands for "stop" */
  GThread *thread;
  gint64 sweep_at;
  bool log_holds_erased;

  GMutex mutex; /* for the rest */
  GinTableStoreStats figures;
  gint64 clock;   /* in microseconds */
  gint64 read_at; /* monotonic */
};

typedef struct
{
  char *code;
  GArray *rows;
  bool writes;
  gint64 now;
  gint64 expires_at;
} Job;

static void
clear_row (gpointer data)
{
  GinTableStoreRow *row = data;

  g_free (row->table_event);
  g_free (row->secret);
}

GArray *
gin_table_store_rows_new (void)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (GinTableStoreRow));

  g_array_set_clear_func (rows, clear_row);
  return rows;
}

static void
free_job (gpointer data)
{
  Job *job = data;

  g_free (job->code);
  g_array_unref (job->rows);
  g_free (job);
}

static gint64
read_clock (GinTableStore *store)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&store->mutex);
  const gint64 now = g_get_monotonic_time ();

  store->clock += CLAMP (now - store->read_at, 0, MAX_STEP_SECONDS * G_TIME_SPAN_SECOND);
  store->read_at = now;
  return store->clock;
}

gint64
gin_table_store_get_time (GinTableStore *store)
{
  return read_clock (store) / G_USEC_PER_SEC;
}

static bool
transact (sqlite3 *database, GTask *const *tasks, guint count, GError **error)
{
  bool done = gin_database_exec (database, "BEGIN");

  for (guint i = 0; done && i < count; i++)
    {
      Job *job = g_task_get_task_data (tasks[i]);

      done = job->writes
                 ? gin_table_schema_write_rows (database, job->code, job->rows, job->now,
                                                job->expires_at)
                 : gin_table_schema_read_rows (database, job->code, job->rows, &job->expires_at);
    }
  return gin_database_commit (database, done, error);
}

static void
take_stock (GinTableStore *store, int erased)
{
  const gint64 tables =
      gin_database_number (gin_database_query (store->database, "SELECT count(*) FROM tables"));
  const gint64 bytes = gin_database_measure (store->database);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&store->mutex);

  store->figures.tables = tables;
  store->figures.bytes = bytes;
  store->figures.erased += erased;
}

/* Only a change is logged, since a full disk fails every move. */
static void
set_failure (GinTableStore *store, const GError *error)
{
  const bool was_failing = gin_table_store_get_stats (store).failing;

  if (error != NULL && !was_failing)
    g_log_structured (G_LOG_DOMAIN, G_LOG_LEVEL_MESSAGE, "GIN_EVENT", "storage-failed", "MESSAGE",
                      "Moves are refused until they can be stored: %s", error->message);
  else if (error == NULL && was_failing)
    g_log_structured (G_LOG_DOMAIN, G_LOG_LEVEL_INFO, "GIN_EVENT", "storage-recovered", "MESSAGE",
                      "Moves are being stored again");
  if (error != NULL)
    store->sweep_at = gin_table_store_get_time (store) + PROBE_SECONDS;

  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&store->mutex);

  store->figures.failing = error != NULL;
}

static void
note_job (GinTableStore *store, const Job *job, const GError *error)
{
  if (error != NULL || job->writes)
    set_failure (store, error);
  if (error == NULL && job->writes)
    store->sweep_at = MIN (store->sweep_at, job->expires_at);

  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&store->mutex);

  store->figures.failures += error != NULL;
  store->figures.rows += error == NULL && job->writes ? job->rows->len : 0;
}

static bool
opens_a_table (const GPtrArray *tasks)
{
  for (guint i = 0; i < tasks->len; i++)
    {
      const Job *job = g_task_get_task_data (tasks->pdata[i]);

      if (job->writes && job->rows->len > 0
          && g_array_index (job->rows, GinTableStoreRow, 0).number == 1)
        return true;
    }
  return false;
}

static void
run_group (GinTableStore *store, const GPtrArray *tasks)
{
  const gint64 start = g_get_monotonic_time ();
  const bool all_done = transact (store->database, (GTask *const *) tasks->pdata, tasks->len, NULL);

  g_mutex_lock (&store->mutex);
  store->figures.commits++;
  store->figures.commit_time += g_get_monotonic_time () - start;
  g_mutex_unlock (&store->mutex);
  if (opens_a_table (tasks))
    take_stock (store, 0);
  for (guint i = 0; i < tasks->len; i++)
    {
      GTask *task = tasks->pdata[i];
      const Job *job = g_task_get_task_data (task);
      GError *error = NULL;
      /* One table's failure must not become its neighbours', so each is then tried alone. */
      const bool done = all_done || transact (store->database, &task, 1, &error);

      note_job (store, job, error);
      if (done)
        g_task_return_pointer (task, g_array_ref (job->rows), (GDestroyNotify) g_array_unref);
      else
        g_task_return_error (task, error);
    }
}

/* A match that is lost is a warning, which the app's log shows too. */
static void
log_erased (const GinErased *erased, const char *reason)
{
  if (erased->tables > 0)
    g_log_structured (G_LOG_DOMAIN, erased->unfinished > 0 ? G_LOG_LEVEL_MESSAGE : G_LOG_LEVEL_INFO,
                      "GIN_EVENT", "tables-erased", "MESSAGE",
                      "Tables erased %s: %d, of which unfinished: %d", reason, erased->tables,
                      erased->unfinished);
}

static void
sweep (GinTableStore *store)
{
  sqlite3 *database = store->database;
  const gint64 now = gin_table_store_get_time (store);
  const bool failing = gin_table_store_get_stats (store).failing;
  g_autoptr (GError) error = NULL;
  GinErased erased = { 0 };

  gin_database_commit (database,
                       gin_database_exec (database, "BEGIN")
                           && gin_table_schema_write_clock (database, now, failing)
                           && gin_table_schema_erase_expired (database, now, &erased),
                       &error);
  set_failure (store, error);
  if (error != NULL)
    return;

  const gint64 next = gin_table_schema_find_next_expiry (database);

  store->sweep_at = MIN (now + SWEEP_SECONDS, next);
  take_stock (store, erased.tables);
  log_erased (&erased, "at their date");
  store->log_holds_erased |= erased.tables > 0;
  if (store->log_holds_erased && next > now)
    store->log_holds_erased = !gin_database_empty_log (database);
}

static gpointer
work (gpointer data)
{
  GinTableStore *store = data;
  gpointer next;

  do
    {
      g_autoptr (GPtrArray) tasks = g_ptr_array_new_with_free_func (g_object_unref);

      if (store->sweep_at <= gin_table_store_get_time (store))
        sweep (store);

      const gint64 wait = store->sweep_at * G_USEC_PER_SEC - read_clock (store);

      for (next = g_async_queue_timeout_pop (store->queue, (guint64) MAX (wait, 0));
           next != NULL && next != store; next = g_async_queue_try_pop (store->queue))
        g_ptr_array_add (tasks, next);
      if (tasks->len > 0)
        run_group (store, tasks);
    }
  while (next != store);
  gin_table_schema_write_clock (store->database, gin_table_store_get_time (store), false);
  return NULL;
}

/* Returns the descriptor that holds the lock, or -1. The system drops it however the process ends.
 */
static int
lock_file (const char *folder, const char *name, GError **error)
{
  g_autofree char *path = g_strconcat (folder, G_DIR_SEPARATOR_S, name, ".lock", NULL);
  const int lock = g_mkdir_with_parents (folder, 0700) == 0
                       ? open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600)
                       : -1;

  if (lock >= 0 && flock (lock, LOCK_EX | LOCK_NB) == 0)
    return lock;

  const int cause = errno;

  g_set_error (error, G_IO_ERROR,
               cause == EWOULDBLOCK ? G_IO_ERROR_BUSY : (int) g_io_error_from_errno (cause),
               "%s/%s: %s", folder, name,
               cause == EWOULDBLOCK ? _ ("Another program is using this file.")
                                    : g_strerror (cause));
  if (lock >= 0)
    close (lock);
  return -1;
}

GinTableStore *
gin_table_store_open (const char *folder, const char *name, GError **error)
{
  const int lock = lock_file (folder, name, error);

  if (lock < 0)
    return NULL;

  sqlite3 *database = gin_database_open (folder, name, gin_table_store_migrations, error);
  sqlite3 *reader =
      database != NULL ? gin_database_open (folder, name, gin_table_store_migrations, error) : NULL;

  if (reader == NULL)
    {
      sqlite3_close (database);
      close (lock);
      return NULL;
    }
  sqlite3_busy_timeout (database, BUSY_MS);

  GinTableStore *store = g_new (GinTableStore, 1);

  *store = (GinTableStore){ .database = database,
                            .reader = reader,
                            .lock = lock,
                            .queue = g_async_queue_new (),
                            .clock = gin_table_schema_read_clock (database) * G_USEC_PER_SEC,
                            .read_at = g_get_monotonic_time () };
  g_mutex_init (&store->mutex);
  store->thread = g_thread_new ("table-store", work, store);
  return store;
}

void
gin_table_store_free (GinTableStore *store)
{
  g_async_queue_push (store->queue, store);
  g_thread_join (store->thread);
  g_async_queue_unref (store->queue);
  sqlite3_close (store->reader);
  sqlite3_close (store->database);
  close (store->lock);
  g_mutex_clear (&store->mutex);
  g_free (store);
}

static void
enqueue (GinTableStore *store, Job job, GAsyncReadyCallback callback, gpointer data)
{
  GTask *task = g_task_new (NULL, NULL, callback, data);

  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), free_job);
  g_async_queue_push (store->queue, task);
}

void
gin_table_store_append_async (GinTableStore *store, const char *code, GArray *rows,
                              int keep_seconds, GAsyncReadyCallback callback, gpointer data)
{
  const gint64 now = gin_table_store_get_time (store);

  enqueue (store, (Job){ g_strdup (code), g_array_ref (rows), true, now, now + keep_seconds },
           callback, data);
}

void
gin_table_store_load_async (GinTableStore *store, const char *code, GAsyncReadyCallback callback,
                            gpointer data)
{
  enqueue (store, (Job){ g_strdup (code), gin_table_store_rows_new (), false }, callback, data);
}

GArray *
gin_table_store_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

gint64
gin_table_store_get_expiry (GAsyncResult *result)
{
  return ((const Job *) g_task_get_task_data (G_TASK (result)))->expires_at;
}

GinTableStoreStats
gin_table_store_get_stats (GinTableStore *store)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&store->mutex);

  return store->figures;
}

bool
gin_table_store_has_table (GinTableStore *store, const char *code)
{
  return gin_database_number (gin_database_query (
             store->reader, "SELECT 1 FROM tables WHERE code = ?", GIN_SQL_TEXT (code)))
         != 0;
}

bool
gin_table_store_erase_finished (const char *folder, const char *name, const char *const *kept,
                                GError **error)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  GinErased erased = { 0 };

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return true;

  g_autoptr (sqlite3) database =
      gin_database_open (folder, name, gin_table_store_migrations, error);

  if (database == NULL
      || !gin_database_commit (database,
                               gin_database_exec (database, "BEGIN IMMEDIATE")
                                   && gin_table_schema_erase_unless_kept (database, kept, &erased),
                               error))
    return false;
  log_erased (&erased, "since no seat is held at them");
  return gin_database_empty_log (database) || gin_database_fail (database, error);
}
