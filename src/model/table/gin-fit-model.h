/* The Upcard Fit panel.
 *
 * Properties: active (the upcard can be taken), rows (the answer, then the details), can-draw,
 * can-pass. */
#pragma once

#include "model/base/gin-model.h"
#include "model/text/gin-narrator.h"

#define GIN_TYPE_FIT_MODEL (gin_fit_model_get_type ())
G_DECLARE_FINAL_TYPE (GinFitModel, gin_fit_model, GIN, FIT_MODEL, GinModel)

void gin_fit_model_update (GinFitModel *self, const GinNarrator *narrator);
