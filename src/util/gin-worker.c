#include "util/gin-worker.h"

static gpointer
work (gpointer data)
{
  GinWorker *worker = data;

  g_main_context_push_thread_default (worker->context);
  worker->run (worker->data);
  while (g_main_context_iteration (worker->context, FALSE))
    continue;
  g_main_context_pop_thread_default (worker->context);
  return NULL;
}

void
gin_worker_start (GinWorker *worker, const char *name, void (*run) (gpointer data), gpointer data)
{
  *worker = (GinWorker){ .context = g_main_context_new (), .run = run, .data = data };
  worker->thread = g_thread_new (name, work, worker);
}

void
gin_worker_serve (GinWorker *worker)
{
  while (!g_atomic_int_get (&worker->stopping))
    g_main_context_iteration (worker->context, TRUE);
}

void
gin_worker_stop (GinWorker *worker)
{
  g_atomic_int_set (&worker->stopping, TRUE);
  g_main_context_wakeup (worker->context);
  g_thread_join (worker->thread);
  g_main_context_unref (worker->context);
}
