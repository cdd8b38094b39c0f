/* The stock and the discards.
 *
 * Properties: piles (the stock, then the discard pile unless that is spread), spread (its cards if
 * it is, the top one last), is-spread. */
#pragma once

#include "engine/gin-view.h"
#include "model/base/gin-card-list.h"
#include "model/base/gin-model.h"
#include "model/text/gin-narrator.h"

enum
{
  GIN_PILE_STOCK,
  GIN_PILE_DISCARDS
};

#define GIN_TYPE_PILES_MODEL (gin_piles_model_get_type ())
G_DECLARE_FINAL_TYPE (GinPilesModel, gin_piles_model, GIN, PILES_MODEL, GinModel)

void gin_piles_model_update (GinPilesModel *self, const GinNarrator *narrator);

/* Shows what taking @card from the spread would pick up; GIN_NO_CARD shows nothing. */
void gin_piles_model_preview (GinPilesModel *self, GinCard card);

GinCardList *gin_piles_model_get_spread (GinPilesModel *self);
