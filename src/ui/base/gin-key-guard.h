/* Keeps a key that was not meant as a move from making one: a key that is only repeating, or one
 * pressed with the screen reader's modifier. The state is shared by all windows, because a held
 * Enter can close a dialog and go on repeating in the window behind it. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* Watches the window's keys, and swallows an Enter or Space that is not deliberate. */
void gin_key_guard_attach (GtkWindow *window);

/* Whether the key press now being handled is deliberate. */
bool gin_key_guard_is_deliberate (void);

/* Enter in its various forms, and Space. */
bool gin_key_activates (guint keyval);

/* 1 for an arrow that points down or along @widget's lines, -1 for the other two, and else 0. */
int gin_key_get_step (GtkWidget *widget, guint keyval);
