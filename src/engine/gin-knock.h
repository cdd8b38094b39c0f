/* The knocks that a seat could make now. */
#pragma once

#include "engine/gin-view.h"

typedef struct
{
  GinCard card; /* the discard; GIN_NO_CARD for big gin */
  int deadwood; /* the lowest that it leaves */
} GinKnock;

typedef struct
{
  int count;
  GinKnock knocks[GIN_MAX_CARDS];
} GinKnocks;

/* Every legal knock, the best first. There are none unless this seat's discard is due. */
GinKnocks gin_knocks_find (const GinView *view);

/* Every way to meld @cards with deadwood of @limit or less, as an array of GinMelds in the order
 * of gin_melds_compare(). A run is never cut into two that touch, since that changes nothing. */
GArray *gin_knock_arrangements (GinAces aces, GinCards cards, int limit);
