/* One player's melds on the table, from a list of GinMeldItem, in as many lines as they need.
 * Activating one lays the selected cards off on it. */
#pragma once

#include "ui/widgets/gin-item-box.h"

#define GIN_TYPE_MELD_BOX (gin_meld_box_get_type ())
G_DECLARE_FINAL_TYPE (GinMeldBox, gin_meld_box, GIN, MELD_BOX, GinItemBox)

void gin_meld_box_set_card_height (GinMeldBox *self, int height);
