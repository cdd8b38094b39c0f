/* The card tracker: where one seat knows each card to be. */
#pragma once

#include "model/base/gin-card-list.h"
#include "model/text/gin-narrator.h"

enum
{
  GIN_TRACKER_COLUMNS = 1 + GIN_N_RANKS
};

/* Fills @cells row by row. The first row sums up each rank, the first column each suit, and the
 * corner the deck; those cells hold GIN_CARD_SPACE, and their captions count the unseen cards. A
 * card is selected if it is the seat's own, marked if another holds it, and dimmed if it is in the
 * pile or on the table. Any jokers have a short last row. A cell keeps its item from call to call.
 */
void gin_tracker_show (GinCardList *cells, const GinNarrator *narrator);
