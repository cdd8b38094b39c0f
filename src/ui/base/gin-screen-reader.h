/* Which kind of screen reader is running, as the accessibility registry tells it. The answer is
 * kept up to date, since one may start or stop at any time. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

void gin_screen_reader_connect (void);
void gin_screen_reader_disconnect (void);

/* Asks again, for where the registry's signals cannot be relied on. */
void gin_screen_reader_refresh (void);

bool gin_screen_reader_is_running (void);

/* Orca 43 takes only changes to a widget's description. Orca 48 and 51 take both. */
bool gin_screen_reader_takes_announcements (void);
bool gin_screen_reader_takes_descriptions (void);

/* Returns false if a window may be made at once. Otherwise calls @on_ready when one may.
 *
 * GTK tells of its first window before it has put that on the accessibility bus. Orca 51 asks about
 * it in between, takes it for dead, and ignores it from then on. */
bool gin_screen_reader_wait_for_gtk (GSourceOnceFunc on_ready, gpointer data);
