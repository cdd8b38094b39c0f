/* Two children that scroll by themselves: side by side, or one above the other where that would be
 * too narrow.
 *
 * Properties: side (the first child's width, or 0 for half), top (its share of the height when it
 * is above, in percent). */
#pragma once

#include <gtk/gtk.h>

#define GIN_TYPE_TWO_PANE (gin_two_pane_get_type ())
G_DECLARE_FINAL_TYPE (GinTwoPane, gin_two_pane, GIN, TWO_PANE, GtkWidget)
