#pragma once

#include <glib.h>
#include <stdbool.h>

/* The time of day, in seconds since 1970. */
gint64 gin_clock_now (void);
/* Microseconds by a clock that nobody can set, and that goes on while the computer sleeps. */
gint64 gin_clock_since_boot (void);

/* A timer in the thread-default context, which g_timeout_add() would not use. The caller owns the
 * source, and ends it with gin_timer_stop(). */
GSource *gin_timer_start (guint milliseconds, GSourceFunc function, gpointer data);
/* One that sets @late. */
GSource *gin_deadline_start (guint milliseconds, bool *late);
void gin_timer_stop (GSource **timer);

/* Drops a reference once the thread-default context has ended the call that it is in. */
void gin_unref_later (gpointer object);
