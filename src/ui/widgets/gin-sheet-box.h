/* A sheet that lies on the table. Its first child is a scrolled window, which is as high as its
 * content while there is room. Its last holds the buttons, which never scroll out of sight. */
#pragma once

#include <gtk/gtk.h>

#define GIN_TYPE_SHEET_BOX (gin_sheet_box_get_type ())
G_DECLARE_FINAL_TYPE (GinSheetBox, gin_sheet_box, GIN, SHEET_BOX, GtkWidget)
