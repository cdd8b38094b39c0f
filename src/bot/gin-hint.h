/* The move that the coach suggests, and the facts that speak for it, from one seat's view. */
#pragma once

#include "engine/gin-view.h"

/* What another player could do with a discard, from the least to the most. */
typedef enum
{
  GIN_USE_NONE,
  GIN_USE_RUN_ONLY,
  GIN_USE_SET_ONLY,
  GIN_USE_POSSIBLE,
  GIN_USE_NEAR,    /* it lies next to a card that the next seat is known to hold */
  GIN_USE_CERTAIN, /* it melds with such cards, or plays on the table */
} GinUse;

/* How often something is so, among the hands that the next seat could hold. */
typedef enum
{
  GIN_NEVER,
  GIN_SOMETIMES, /* or there are too many to tell */
  GIN_ALWAYS,
} GinCertainty;

/* The view's seat must be the one to move. */
GinMove gin_hint_choose (const GinView *view);

GinUse gin_hint_use_of (const GinView *view, GinCard card);

/* Whether the next seat could use @card, and would undercut a knock with that discard. */
GinCertainty gin_hint_is_used (const GinView *view, GinCard card);
GinCertainty gin_hint_is_undercut (const GinView *view, GinCard card);
