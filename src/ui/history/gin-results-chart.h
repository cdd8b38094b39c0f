/* A bar for each of the latest matches: up for a win and down for a loss, by the margin. Screen
 * readers skip it, and get the same facts from the rows beside it. */
#pragma once

#include "store/gin-statistics.h"

#include <gtk/gtk.h>

#define GIN_TYPE_RESULTS_CHART (gin_results_chart_get_type ())
G_DECLARE_FINAL_TYPE (GinResultsChart, gin_results_chart, GIN, RESULTS_CHART, GtkWidget)

void gin_results_chart_show (GinResultsChart *self, const GinStatistics *figures);
