/* Where all the cards are at the start of a hand. */
#pragma once

#include "engine/gin-random.h"
#include "engine/gin-table.h"

typedef struct
{
  GinSeat dealer;
  GinCards hands[GIN_MAX_SEATS]; /* empty for a seat that sits the hand out */
  GinCard upcard;                /* GIN_NO_CARD if it is dealt as an eleventh card */
  int stock_count;
  GinCard stock[GIN_MAX_CARDS]; /* top first */
} GinDeal;

/* The next deal at @table, shuffled with the next bytes of @stream. For the first hand, the
 * stream picks the dealer too. */
GinDeal gin_deal_next (const GinTable *table, GinStream *stream);

/* The seats that have a hand. */
GinSeats gin_deal_seats (const GinDeal *deal);

/* Every card that has a place so far. */
GinCards gin_deal_cards (const GinDeal *deal);

/* Puts the cards that have no place yet under the stock, in deck order. */
void gin_deal_fill_stock (GinDeal *deal, const GinRules *rules);
