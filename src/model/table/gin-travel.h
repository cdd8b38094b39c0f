/* Where a card that has just appeared came from, worked out from two views of one seat. */
#pragma once

#include "engine/gin-view.h"

typedef enum
{
  GIN_FROM_NOWHERE, /* it was only uncovered or turned over */
  GIN_FROM_STOCK,
  GIN_FROM_PILE,
  GIN_FROM_SEAT,
} GinOriginKind;

typedef struct
{
  GinOriginKind kind;
  GinSeat seat;
  GinCard face; /* what it showed there, which may be GIN_CARD_BACK */
} GinOrigin;

/* Whether the cards have been dealt anew. */
bool gin_travel_is_deal (const GinView *before, const GinView *after);

/* For a card that is face up now, and did not show before. */
GinOrigin gin_travel_of_card (const GinView *before, const GinView *after, GinCard card);

/* For the @nth of the face-down cards that have joined @seat's hand. */
GinOrigin gin_travel_of_back (const GinView *before, const GinView *after, GinSeat seat, int nth);
