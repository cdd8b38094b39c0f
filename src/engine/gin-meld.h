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

/* A hand, sorted into melds, cards that go on other melds, and the rest. */
typedef struct
{
  GinCards cards;
  GinMelds melds;
  GinCards laid_off;
  int deadwood;
} GinLayout;

/* Moves each ace to the spare bit above its king, where it can end a run, and back. */
static inline GinCards
gin_cards_raise_aces (GinCards cards)
{
  return (cards & ~GIN_ACES) | (cards & GIN_ACES) << GIN_N_RANKS;
}

static inline GinCards
gin_cards_lower_aces (GinCards cards)
{
  return (cards & GIN_DECK) | (cards >> GIN_N_RANKS & GIN_ACES);
}

bool gin_meld_is_set (GinCards cards);

/* A run in which any ace is low, and one that ends with king and ace. A whole suit is both. */
bool gin_meld_is_run (GinCards cards);
bool gin_meld_is_high_run (GinCards cards);

bool gin_meld_is_valid (GinCards cards, bool high_aces);

/* Removes and returns the first card as the meld lies on a table. */
GinCard gin_meld_pop (GinCards *rest, GinCards meld);

/* The ranks held three or four times, as the bits of one lane. */
static inline unsigned
gin_cards_set_ranks (GinCards cards)
{
  const unsigned c = gin_cards_lane (cards, GIN_CLUBS);
  const unsigned d = gin_cards_lane (cards, GIN_DIAMONDS);
  const unsigned h = gin_cards_lane (cards, GIN_HEARTS);
  const unsigned s = gin_cards_lane (cards, GIN_SPADES);

  return (c & d & (h | s)) | (h & s & (c | d));
}

/* Every card of a rank that @cards has three or four times. */
GinCards gin_cards_in_sets (GinCards cards);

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

/* @cards with @melds shown and nothing laid off, counted as the gin family does. */
GinLayout gin_layout_of (GinCards cards, GinMelds melds);

/* The cards that are neither melded nor laid off. */
GinCards gin_layout_loose (const GinLayout *layout);
