/* A bar for each of the latest matches: up for a win and down for a loss, by the margin. Screen
 * readers skip it, and get the same facts from the rows beside it. */
#pragma once

#include "store/gin-figures.h"

#include <gtk/gtk.h>

#define GIN_TYPE_FORM_CHART (gin_form_chart_get_type ())
G_DECLARE_FINAL_TYPE (GinFormChart, gin_form_chart, GIN, FORM_CHART, GtkWidget)

void gin_form_chart_show (GinFormChart *self, const GinFigures *figures);
