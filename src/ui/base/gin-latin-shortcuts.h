/* GTK's own letter keys, for a keyboard layout that has no Latin letters: Alt with a button's
 * underlined letter, and Ctrl with A, C, V, X or Z in a text field. */
#pragma once

#include <gtk/gtk.h>

void gin_latin_shortcuts_attach (GtkWindow *window);
