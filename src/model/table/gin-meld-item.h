/* One meld on the table.
 *
 * Properties: cards, label, and marked (the selected cards could be laid off on it). */
#pragma once

#include "model/base/gin-card-list.h"

#define GIN_TYPE_MELD_ITEM (gin_meld_item_get_type ())
G_DECLARE_FINAL_TYPE (GinMeldItem, gin_meld_item, GIN, MELD_ITEM, GinModel)

/* @fresh are the cards to notice. */
void gin_meld_item_update (GinMeldItem *self, GinCards meld, GinJokerNames names, GinCards fresh,
                           const char *owner, bool marked);

/* A card that names the meld in a layoff. */
GinCard gin_meld_item_get_card (GinMeldItem *self);

GinCardList *gin_meld_item_get_cards (GinMeldItem *self);
