/* The cards that the player has selected in a rummy game, and the melds and layoffs on offer. With
 * a selection, only plays that use it are offered. It is only a choice: nothing here makes a move.
 *
 * Properties: shown (the game has open melds), active (there is an offer), rows (one for each
 * offer, or a note), can-play and play-label (for exactly the selected cards), can-discard. */
#pragma once

#include "engine/gin-view.h"
#include "model/base/gin-model.h"

typedef struct
{
  GinCards cards;
  GinCards onto; /* the meld that they go on; empty for a new one */
} GinOffer;

typedef struct
{
  GinCards cards;
  GinCards melds; /* the cards of each meld that they could all be laid off on */
} GinSelectedCards;

#define GIN_TYPE_PLAYS_MODEL (gin_plays_model_get_type ())
G_DECLARE_FINAL_TYPE (GinPlaysModel, gin_plays_model, GIN, PLAYS_MODEL, GinModel)

/* Offers what @view allows, with @selected chosen. */
void gin_plays_model_update (GinPlaysModel *self, const GinView *view, GinCards selected);

GinSelectedCards gin_plays_model_get_selection (GinPlaysModel *self);

/* The offer in that row, or NULL. */
const GinOffer *gin_plays_model_get_offer (GinPlaysModel *self, int position);

/* How many ways there are to play exactly the selected cards; they are the first offers. A meld
 * counts alone, since nobody who selects one means a layoff. */
int gin_plays_model_count_choices (GinPlaysModel *self);
