/* Holds what the window can do without, such as its title or buttons that the menu repeats. It asks
 * for no least width, and shows, one above the other, those of its children that fit whole. */
#pragma once

#include <gtk/gtk.h>

#define GIN_TYPE_HIDE_IF_NARROW (gin_hide_if_narrow_get_type ())
G_DECLARE_FINAL_TYPE (GinHideIfNarrow, gin_hide_if_narrow, GIN, HIDE_IF_NARROW, GtkWidget)
