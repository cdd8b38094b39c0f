/* Statistics as rows to be read. */
#pragma once

#include "model/base/gin-row.h"
#include "store/gin-figures.h"

/* The headline, and then every figure that means something in @game. */
GPtrArray *gin_figures_rows (const GinFigures *figures, const GinVariant *game);

/* All that the chart of form shows: its sum, and then each match, the latest first. */
GPtrArray *gin_form_rows (const GinFigures *figures);
