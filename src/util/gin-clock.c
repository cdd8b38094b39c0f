#include "util/gin-clock.h"

#include <glib-object.h>
#include <time.h>

gint64
gin_clock_now (void)
{
  return g_get_real_time () / G_USEC_PER_SEC;
}

gint64
gin_clock_since_boot (void)
{
  struct timespec now;

  clock_gettime (CLOCK_BOOTTIME, &now);
  return (gint64) now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
}

GSource *
gin_timer_start (guint milliseconds, GSourceFunc function, gpointer data)
{
  GSource *timer = g_timeout_source_new (milliseconds);

  g_source_set_callback (timer, function, data, NULL);
  g_source_attach (timer, g_main_context_get_thread_default ());
  return timer;
}

static gboolean
on_late (gpointer late)
{
  *(bool *) late = true;
  return G_SOURCE_REMOVE;
}

GSource *
gin_deadline_start (guint milliseconds, bool *late)
{
  return gin_timer_start (milliseconds, on_late, late);
}

void
gin_timer_stop (GSource **timer)
{
  if (*timer != NULL)
    g_source_destroy (*timer);
  g_clear_pointer (timer, g_source_unref);
}

static gboolean
do_nothing (gpointer data)
{
  return G_SOURCE_REMOVE;
}

void
gin_unref_later (gpointer object)
{
  g_autoptr (GSource) later = g_idle_source_new ();

  g_source_set_callback (later, do_nothing, object, g_object_unref);
  g_source_attach (later, g_main_context_get_thread_default ());
}
