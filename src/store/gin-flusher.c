#include "store/gin-flusher.h"

#include <fcntl.h>
#include <glib.h>
#include <unistd.h>

struct GinFlusher
{
  char *log_path;
  GAsyncQueue *requests; /* the flusher itself stands for "stop" */
  GThread *thread;
};

/* A checkpoint would do this too, but would make the next commit wait to start a new log. SQLite
 * locks other files than this one, so closing it drops no lock. */
static gpointer
flush_on_request (gpointer data)
{
  const GinFlusher *flusher = data;

  while (g_async_queue_pop (flusher->requests) != flusher)
    {
      const int log = open (flusher->log_path, O_WRONLY | O_CLOEXEC);

      if (log < 0)
        continue;
      fdatasync (log);
      close (log);
    }
  return NULL;
}

GinFlusher *
gin_flusher_new (sqlite3 *database)
{
  GinFlusher *flusher = g_new (GinFlusher, 1);

  flusher->log_path = g_strdup (sqlite3_filename_wal (sqlite3_db_filename (database, "main")));
  flusher->requests = g_async_queue_new ();
  flusher->thread = g_thread_new ("flusher", flush_on_request, flusher);
  return flusher;
}

void
gin_flusher_request (GinFlusher *flusher)
{
  /* One that has not begun yet will cover this commit too. */
  if (g_async_queue_length (flusher->requests) <= 0)
    g_async_queue_push (flusher->requests, flusher->log_path);
}

void
gin_flusher_free (GinFlusher *flusher)
{
  g_async_queue_push (flusher->requests, flusher);
  g_thread_join (flusher->thread);
  g_async_queue_unref (flusher->requests);
  g_free (flusher->log_path);
  g_free (flusher);
}
