/* Where a card that has just appeared came from, worked out from two views of one seat. */
#pragma once

#include "engine/gin-view.h"

typedef enum
{
  GIN_FROM_NOWHERE, /* it was only uncovered or turned over */
  GIN_FROM_STOCK,
  GIN_FROM_PILE,
  GIN_FROM_SEAT,
} GinCardOriginKind;

typedef struct
{
  GinCardOriginKind kind;
  GinSeat seat;
  GinCard face; /* what it showed there, which may be GIN_CARD_BACK */
} GinCardOrigin;

/* Whether the cards have been dealt anew. */
bool gin_card_origin_is_deal (const GinView *before, const GinView *after);

/* For a card that is face up now, and did not show before. */
GinCardOrigin gin_card_origin_of_card (const GinView *before, const GinView *after, GinCard card);

/* For the @nth of the face-down cards that have joined @seat's hand. */
GinCardOrigin gin_card_origin_of_back (const GinView *before, const GinView *after, GinSeat seat,
                                       int nth);
