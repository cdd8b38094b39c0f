/* The cards that the player has selected, and what is on offer besides a plain discard: melds,
 * layoffs, going out and knocking. With a selection, only plays that use it are offered. It is only
 * a choice: nothing here makes a move.
 *
 * Properties: active (there is a meld or a layoff), rows (one for each offer), can-play,
 * play-label, can-discard, can-go-out, can-knock, knock-label, has-other-knocks. */
#pragma once

#include "engine/gin-view.h"
#include "model/base/gin-model.h"
#include "model/text/gin-narrator.h"

typedef struct
{
  GinCards cards;      /* empty for going out, which plays them all */
  GinCards onto;       /* the meld that they go on; empty for a new one */
  GinJokerNames names; /* of the jokers among both */
} GinOffer;

typedef struct
{
  GinCards cards;
  GinCards melds; /* the cards of each meld that they could all be laid off on */
} GinSelectedCards;

#define GIN_TYPE_PLAYS_MODEL (gin_plays_model_get_type ())
G_DECLARE_FINAL_TYPE (GinPlaysModel, gin_plays_model, GIN, PLAYS_MODEL, GinModel)

/* Offers what the view allows, with @selected chosen. */
void gin_plays_model_update (GinPlaysModel *self, const GinNarrator *narrator, GinCards selected);

GinSelectedCards gin_plays_model_get_selection (GinPlaysModel *self);

/* What a knock would discard, if there is one to make. */
GinCard gin_plays_model_get_knock_card (GinPlaysModel *self);

/* The offer in that row, or NULL. */
const GinOffer *gin_plays_model_get_offer (GinPlaysModel *self, int position);

/* Drops the offers that do not go on the meld that holds @onto, unless that would leave none. */
void gin_plays_model_narrow (GinPlaysModel *self, GinCard onto);
/* How many ways there are to play exactly the selected cards; they are the first offers. A meld
 * counts alone, since nobody who selects one means a layoff. */
int gin_plays_model_count_choices (GinPlaysModel *self);
