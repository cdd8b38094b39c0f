/* The layout of a row of words followed by several figures. The figures' columns narrow with the
 * row, and by the same rule in every row, so that they stay in line. */
#pragma once

#include <gtk/gtk.h>

GtkLayoutManager *gin_figures_layout_new (void);
