/* Shares the panels' room between two children: a scrolled window of advice, and the log. The
 * advice scrolls rather than push the log out of sight, and in a low, wide room they lie side by
 * side. */
#pragma once

#include <gtk/gtk.h>

GtkLayoutManager *gin_panels_layout_new (void);
