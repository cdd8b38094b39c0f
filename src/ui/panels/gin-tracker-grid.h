/* The cells of gin_tracker_show() as a table, in which each arrow moves its own way. */
#pragma once

#include "ui/widgets/gin-item-box.h"

#define GIN_TYPE_TRACKER_GRID (gin_tracker_grid_get_type ())
G_DECLARE_FINAL_TYPE (GinTrackerGrid, gin_tracker_grid, GIN, TRACKER_GRID, GinItemBox)
