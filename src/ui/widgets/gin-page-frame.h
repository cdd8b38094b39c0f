/* A sheet that lies on the table. Its first child is a scrolled window, which is as high as its
 * content while there is room. Its last holds the buttons, which never scroll out of sight. */
#pragma once

#include <gtk/gtk.h>

#define GIN_TYPE_PAGE_FRAME (gin_page_frame_get_type ())
G_DECLARE_FINAL_TYPE (GinPageFrame, gin_page_frame, GIN, PAGE_FRAME, GtkWidget)
