/* Small cards from a GinCardList in rows, each with its caption and note, to compare at a glance.
 */
#pragma once

#include "ui/widgets/gin-item-box.h"

#define GIN_TYPE_CARD_GRID (gin_card_grid_get_type ())
G_DECLARE_FINAL_TYPE (GinCardGrid, gin_card_grid, GIN, CARD_GRID, GinItemBox)
