/* Upcard Fit. Its buttons only lead to the real controls; no move is made here. */
#pragma once

#include "ui/widgets/gin-model-view.h"

#define GIN_TYPE_FIT_PANEL (gin_fit_panel_get_type ())
G_DECLARE_FINAL_TYPE (GinFitPanel, gin_fit_panel, GIN, FIT_PANEL, GinModelView)

/* Focuses the first row. */
void gin_fit_panel_enter (GinFitPanel *self);
