/* A thread with a main context of its own. */
#pragma once

#include <glib.h>

typedef struct
{
  GMainContext *context;
  GThread *thread;
  int stopping; /* atomic */
  void (*run) (gpointer data);
  gpointer data;
} GinWorker;

/* Calls @run on a new thread, with the context as its default. */
void gin_worker_start (GinWorker *worker, const char *name, void (*run) (gpointer data),
                       gpointer data);

/* For @run: serves the context until gin_worker_stop() is called. */
void gin_worker_serve (GinWorker *worker);

/* Waits for @run to return. */
void gin_worker_stop (GinWorker *worker);
