/* A player's progress as rows to be read. */
#pragma once

#include "model/base/gin-row.h"
#include "store/gin-progress.h"

/* The standard of late and how sure it is, its trend, the luck, and what costs most. */
GPtrArray *gin_progress_rows (const GinProgress *progress, const GinVariant *game);

/* All that the chart of progress shows, the latest period first. */
GPtrArray *gin_progress_period_rows (const GinProgress *progress);
