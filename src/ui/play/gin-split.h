/* Shares the window between the table and the panels. The panels lie beside the table if it is
 * wide enough, below it if it is tall enough, and otherwise in a drawer that slides over it.
 *
 * The drawer follows the focus, so the keyboard and a screen reader find the same controls at every
 * size. Its handle is for the pointer.
 *
 * Its two children are the table's side and then the panels. */
#pragma once

#include <gtk/gtk.h>

#define GIN_TYPE_SPLIT (gin_split_get_type ())
G_DECLARE_FINAL_TYPE (GinSplit, gin_split, GIN, SPLIT, GtkWidget)
