/* Holds what the window can do without, such as its title or buttons that the menu repeats. It asks
 * for no least width, and shows, one above the other, those of its children that fit whole. */
#pragma once

#include <gtk/gtk.h>

#define GIN_TYPE_OPTIONAL (gin_optional_get_type ())
G_DECLARE_FINAL_TYPE (GinOptional, gin_optional, GIN, OPTIONAL, GtkWidget)
