/* Statistics as rows to be read. */
#pragma once

#include "model/base/gin-row.h"
#include "store/gin-statistics.h"

/* The headline, and then every figure that means something in @game. */
GPtrArray *gin_statistics_rows (const GinStatistics *figures, const GinVariant *game);

/* All that the chart of form shows: its sum, and then each match, the latest first. */
GPtrArray *gin_recent_matches_rows (const GinStatistics *figures);
