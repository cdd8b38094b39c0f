#include "store/gin-journal.h"

#include "store/gin-database.h"

static const char *const migrations[] = {
  ("CREATE TABLE entries (code TEXT NOT NULL, number INTEGER NOT NULL, stored_at INTEGER NOT NULL,"
   " entry TEXT NOT NULL, secret TEXT, PRIMARY KEY (code, number)) WITHOUT ROWID"),
  NULL,
};

struct GinJournal
{
  sqlite3 *database;
  GAsyncQueue *queue; /* of GTask; the journal itself stands for "stop" */
  GThread *thread;
};

typedef struct
{
  char *code;
  GArray *rows;
  bool writes;
} Job;

static void
clear_row (gpointer data)
{
  GinJournalRow *row = data;

  g_free (row->entry);
  g_free (row->secret);
}

GArray *
gin_journal_rows_new (void)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (GinJournalRow));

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

static bool
write_rows (sqlite3 *database, const Job *job)
{
  for (guint i = 0; i < job->rows->len; i++)
    {
      const GinJournalRow *row = &g_array_index (job->rows, GinJournalRow, i);

      if (!gin_database_run (gin_database_query (
              database, "INSERT INTO entries VALUES (?, ?, unixepoch(), ?, ?)", "siss", job->code,
              (gint64) row->number, row->entry, row->secret)))
        return false;
    }
  return true;
}

static bool
read_rows (sqlite3 *database, const Job *job)
{
  g_autoptr (sqlite3_stmt) query = gin_database_query (
      database, "SELECT number, entry, secret FROM entries WHERE code = ? ORDER BY number", "s",
      job->code);
  int status = SQLITE_ERROR;

  g_array_set_size (job->rows, 0);
  while (query != NULL && (status = sqlite3_step (query)) == SQLITE_ROW)
    {
      GinJournalRow row = { sqlite3_column_int (query, 0), g_strdup (gin_database_text (query, 1)),
                            g_strdup (gin_database_text (query, 2)) };

      g_array_append_val (job->rows, row);
    }
  return status == SQLITE_DONE;
}

static bool
transact (sqlite3 *database, GTask *const *tasks, guint count, GError **error)
{
  bool done = gin_database_exec (database, "BEGIN");

  for (guint i = 0; done && i < count; i++)
    {
      const Job *job = g_task_get_task_data (tasks[i]);

      done = job->writes ? write_rows (database, job) : read_rows (database, job);
    }
  if (done && gin_database_exec (database, "COMMIT"))
    return true;
  gin_database_fail (database, error);
  gin_database_exec (database, "ROLLBACK");
  return false;
}

static void
run_group (sqlite3 *database, const GPtrArray *tasks)
{
  const bool all_done = transact (database, (GTask *const *) tasks->pdata, tasks->len, NULL);

  for (guint i = 0; i < tasks->len; i++)
    {
      GTask *task = tasks->pdata[i];
      const Job *job = g_task_get_task_data (task);
      GError *error = NULL;

      /* One table's failure must not become its neighbours', so each is then tried alone. */
      if (all_done || transact (database, &task, 1, &error))
        g_task_return_pointer (task, g_array_ref (job->rows), (GDestroyNotify) g_array_unref);
      else
        g_task_return_error (task, error);
    }
}

static gpointer
work (gpointer data)
{
  GinJournal *journal = data;
  gpointer next = NULL;

  while (next != journal)
    {
      g_autoptr (GPtrArray) tasks = g_ptr_array_new_with_free_func (g_object_unref);

      for (next = g_async_queue_pop (journal->queue); next != NULL && next != journal;
           next = g_async_queue_try_pop (journal->queue))
        g_ptr_array_add (tasks, next);
      run_group (journal->database, tasks);
    }
  return NULL;
}

GinJournal *
gin_journal_open (const char *folder, const char *name, GError **error)
{
  sqlite3 *database = gin_database_open (folder, name, migrations, true, error);

  if (database == NULL)
    return NULL;

  GinJournal *journal = g_new (GinJournal, 1);

  journal->database = database;
  journal->queue = g_async_queue_new ();
  journal->thread = g_thread_new ("journal", work, journal);
  return journal;
}

void
gin_journal_free (GinJournal *journal)
{
  g_async_queue_push (journal->queue, journal);
  g_thread_join (journal->thread);
  g_async_queue_unref (journal->queue);
  sqlite3_close (journal->database);
  g_free (journal);
}

static void
enqueue (GinJournal *journal, Job job, GAsyncReadyCallback callback, gpointer data)
{
  GTask *task = g_task_new (NULL, NULL, callback, data);

  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), free_job);
  g_async_queue_push (journal->queue, task);
}

void
gin_journal_append_async (GinJournal *journal, const char *code, GArray *rows,
                          GAsyncReadyCallback callback, gpointer data)
{
  enqueue (journal, (Job){ g_strdup (code), g_array_ref (rows), true }, callback, data);
}

void
gin_journal_load_async (GinJournal *journal, const char *code, GAsyncReadyCallback callback,
                        gpointer data)
{
  enqueue (journal, (Job){ g_strdup (code), gin_journal_rows_new (), false }, callback, data);
}

GArray *
gin_journal_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
