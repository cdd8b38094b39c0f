/* A place for a screen reader's focus that stands for the whole hand, and is not seen.
 *
 * A screen reader speaks a new focus before any announcement, so news that must come first has to
 * be the focus. And braille keeps showing the focus, where it only flashes an announcement. So this
 * speaks one text and brailles another. */
#pragma once

#include <gtk/gtk.h>

#define GIN_TYPE_HAND_LINE_VIEW (gin_hand_line_view_get_type ())
G_DECLARE_FINAL_TYPE (GinHandLineView, gin_hand_line_view, GIN, HAND_LINE_VIEW, GtkWidget)

void gin_hand_line_view_focus (GinHandLineView *self, const char *speech, const char *braille);
