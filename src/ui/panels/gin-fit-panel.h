/* Upcard Fit. Its buttons only lead to the real controls; no move is made here. */
#pragma once

#include "model/table/gin-fit-model.h"

#include <adwaita.h>

#define GIN_TYPE_FIT_PANEL (gin_fit_panel_get_type ())
G_DECLARE_FINAL_TYPE (GinFitPanel, gin_fit_panel, GIN, FIT_PANEL, AdwBin)

void gin_fit_panel_bind (GinFitPanel *self, GinFitModel *model);

/* Focuses the first row. */
void gin_fit_panel_enter (GinFitPanel *self);
