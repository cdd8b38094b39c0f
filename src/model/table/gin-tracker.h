/* The card tracker: where one seat knows each of the 52 cards to be. */
#pragma once

#include "model/base/gin-card-list.h"
#include "model/text/gin-narrator.h"

enum
{
  GIN_TRACKER_COLUMNS = 1 + GIN_N_RANKS,
  GIN_TRACKER_ROWS = 1 + GIN_N_SUITS
};

/* Fills @cells row by row. The first row sums up each rank, the first column each suit, and the
 * corner the deck; those cells hold GIN_CARD_SPACE, and their captions count the unseen cards. A
 * card is selected if it is the seat's own, marked if another holds it, and dimmed if it is in the
 * pile or on the table. A cell keeps its item from call to call. */
void gin_tracker_show (GinCardList *cells, const GinNarrator *narrator);
