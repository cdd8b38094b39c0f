/* A point for each period's error, with a whisker for how sure it is; the better are higher. Screen
 * readers skip it, and get the same facts from the rows beside it. */
#pragma once

#include "store/gin-progress.h"

#include <gtk/gtk.h>

#define GIN_TYPE_PROGRESS_CHART (gin_progress_chart_get_type ())
G_DECLARE_FINAL_TYPE (GinProgressChart, gin_progress_chart, GIN, PROGRESS_CHART, GtkWidget)

void gin_progress_chart_show (GinProgressChart *self, const GinProgress *progress);
