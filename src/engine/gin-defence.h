/* The best answer to a knock: melds and layoffs chosen together. */
#pragma once

#include "engine/gin-meld.h"

typedef struct
{
  GinMelds melds;
  GinCards laid_off;
  int deadwood;
  /* The best that keeping the hand's own lowest arrangement allows. It is above @deadwood exactly
   * when the defence broke up a meld. */
  int deadwood_unbroken;
} GinDefence;

/* The lowest deadwood that @hand can reach against @shown, with as little laid off as that takes.
 */
GinDefence gin_defence_find (GinAces aces, GinCards hand, const GinMelds *shown);

/* Shares @laid_off out: melds[i] of the result holds the cards that go on melds[i] of @shown. */
GinMelds gin_defence_place (GinAces aces, GinCards laid_off, const GinMelds *shown);
