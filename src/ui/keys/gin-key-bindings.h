/* Makes the keys of the keymap work, and follows its changes. */
#pragma once

#include <gtk/gtk.h>

/* Makes the window's keys accelerators too, which is how menus come to show them. */
void gin_key_bindings_install (GtkApplication *application);

/* Makes the window's keys work anywhere in @window, and the others while the focus is inside
 * @table, except in a text field. */
void gin_key_bindings_attach (GtkWindow *window, GtkWidget *table);

/* Makes @label show the key of @action, and hides it while that is off. */
void gin_key_bindings_show (GtkLabel *label, const char *action);
