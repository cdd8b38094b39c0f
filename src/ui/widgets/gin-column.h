/* Holds one child, and only ever asks it for a height for a width. Aligning a widget asks the
 * other way round too, and boxes of wrapped text answer that by a search that can take a second. */
#pragma once

#include <adwaita.h>

#define GIN_TYPE_COLUMN (gin_column_get_type ())
G_DECLARE_FINAL_TYPE (GinColumn, gin_column, GIN, COLUMN, AdwBin)
