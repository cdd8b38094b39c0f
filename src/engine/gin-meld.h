/* Sets and runs, and lists of them. */
#pragma once

#include "engine/gin-card.h"

enum
{
  GIN_MIN_MELD = 3,
  GIN_MAX_MELDS = GIN_DECK_SIZE / GIN_MIN_MELD
};

typedef struct
{
  int count;
  GinCards melds[GIN_MAX_MELDS];
} GinMelds;

bool gin_meld_is_set (GinCards cards);
bool gin_meld_is_run (GinCards cards);

/* Every card that is part of some run within @cards. */
static inline GinCards
gin_cards_in_runs (GinCards cards)
{
  const GinCards starts = cards & (cards >> 1) & (cards >> 2);

  return starts | (starts << 1) | (starts << 2);
}

/* The longest run, or the set, that @card forms with @cards; empty if it is under three cards. */
GinCards gin_meld_run_through (GinCards cards, GinCard card);
GinCards gin_meld_set_through (GinCards cards, GinCard card);

/* The cards that could be laid off on @meld directly. */
GinCards gin_meld_extensions (GinCards meld);

void gin_melds_add (GinMelds *melds, GinCards meld);

/* Adds each longest run within @cards. */
void gin_melds_add_runs (GinMelds *melds, GinCards cards);

/* Puts the melds in order of their lowest rank, then suit. */
void gin_melds_sort (GinMelds *melds);

/* All the cards in the melds. */
GinCards gin_melds_cards (const GinMelds *melds);

/* The meld that holds @card; empty if there is none. */
GinCards gin_melds_find (const GinMelds *melds, GinCard card);

/* Orders two ways to meld the same @hand, the knocker's better choice first: lower deadwood, then
 * fewer outside cards that can be laid off, then by the cards of the sorted melds. */
int gin_melds_compare (const GinMelds *a, const GinMelds *b, GinCards hand);

/* Appends the melds as records write them: "4H 5H 6H / 2C 2D 2S". */
void gin_melds_write (const GinMelds *melds, GString *out);
