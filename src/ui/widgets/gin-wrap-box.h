/* Lays its children side by side, centred, on as many lines as they need. A child that expands
 * takes what is left of its line. The gaps are the style sheet's margins. */
#pragma once

#include <gtk/gtk.h>

#define GIN_TYPE_WRAP_BOX (gin_wrap_box_get_type ())
G_DECLARE_FINAL_TYPE (GinWrapBox, gin_wrap_box, GIN, WRAP_BOX, GtkWidget)

/* The same layout, for a widget of another type. */
GtkLayoutManager *gin_wrap_layout_new (void);
