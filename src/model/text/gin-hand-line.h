/* The player's hand in the fewest characters, for a braille display. */
#pragma once

#include "model/text/gin-narrator.h"

enum
{
  /* A screen reader needs the other two of 40 cells for its cursor. */
  GIN_HAND_LINE_CELLS = 38
};

/* "567H 9CDS, 2C JS KC KD =32": the melds, the other cards, and the deadwood. If that is too long,
 * the cards go by suit, as in "2JKC 9KD". More than 23 cards may not fit even then. */
char *gin_hand_line_write (const GinNarrator *narrator);
