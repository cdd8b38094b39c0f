/* Statistics as rows to be read. */
#pragma once

#include "model/base/gin-row.h"
#include "store/gin-statistics.h"

/* The headline, and then every figure that means something in @game. */
GPtrArray *gin_statistics_rows (const GinStatistics *figures, const GinVariant *game);

/* All that the chart of form shows: its sum, and then each match, the latest first. */
GPtrArray *gin_recent_matches_rows (const GinStatistics *figures);

/* Adds a row that shows @title and @value, which it takes. */
void gin_statistics_add_figure (GPtrArray *rows, const char *title, char *value);

/* "5 March 2026". */
char *gin_statistics_date (gint64 seconds_since_1970);
