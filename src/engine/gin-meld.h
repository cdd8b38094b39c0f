/* Sets and runs, and lists of them. */
#pragma once

#include "engine/gin-joker.h"

enum
{
  GIN_MIN_MELD = 3,
  GIN_MAX_MELDS = GIN_MAX_CARDS / GIN_MIN_MELD,
  /* A card and both jokers: a set, or any of three runs. */
  GIN_MAX_NAMINGS = 4
};

typedef struct
{
  int count;
  GinJokerNames jokers; /* also of any that is laid off with these */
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
  return (cards & GIN_DECK & ~GIN_ACES) | (cards & GIN_ACES) << GIN_N_RANKS;
}

static inline GinCards
gin_cards_lower_aces (GinCards cards)
{
  return (cards & GIN_DECK) | (cards >> GIN_N_RANKS & GIN_ACES);
}

/* These three are for real cards. A run wraps if it has a king and an ace, and is not a whole suit.
 */
bool gin_meld_is_set (GinCards cards);
bool gin_meld_is_valid (GinCards cards, GinAces aces);
bool gin_meld_wraps (GinCards cards);

/* Lists the ways to name the jokers of @meld that have no name among @names, so that it is valid,
 * and returns their number. A valid meld with none to name has one way. */
int gin_meld_list_namings (GinCards meld, GinAces aces, GinJokerNames names,
                           GinJokerNames ways[GIN_MAX_NAMINGS]);

/* A meld of three from @cards that holds @card, with as few jokers as can be; or empty. */
GinCards gin_meld_find_three (GinAces aces, GinCards cards, GinCard card, GinJokerNames *names);

/* Removes and returns the first card as the meld lies on a table. Cards that are no meld come by
 * rank, with the jokers last. */
GinCard gin_meld_pop (GinCards *rest, GinCards meld, GinJokerNames names);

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

/* Every card that is part of some run within @cards, with the aces where they lie. */
static inline GinCards
gin_cards_in_runs (GinCards cards)
{
  const GinCards starts = cards & (cards >> 1) & (cards >> 2);

  return starts | (starts << 1) | (starts << 2);
}

/* The same wherever @aces lets them lie. */
GinCards gin_cards_in_any_run (GinAces aces, GinCards cards);

/* The longest run, or the set, that @card forms with @cards; empty if it is under three cards. */
GinCards gin_meld_run_through (GinAces aces, GinCards cards, GinCard card);
GinCards gin_meld_set_through (GinCards cards, GinCard card);

/* The cards that could be laid off on @meld directly. */
GinCards gin_meld_extensions (GinAces aces, GinCards meld);

void gin_melds_add (GinMelds *melds, GinCards meld);

/* Adds the longest runs within @cards that leave the least out. */
void gin_melds_add_runs (GinMelds *melds, GinAces aces, GinCards cards);

/* Puts the melds in order of their lowest rank, then suit. */
void gin_melds_sort (GinMelds *melds);

/* All the cards in the melds. */
GinCards gin_melds_cards (const GinMelds *melds);

/* The meld that holds @card; empty if there is none. */
GinCards gin_melds_find (const GinMelds *melds, GinCard card);

/* Orders two ways to meld the same @hand, the knocker's better choice first: lower deadwood, then
 * fewer outside cards that can be laid off, then by the cards of the sorted melds. */
int gin_melds_compare (GinAces aces, const GinMelds *a, const GinMelds *b, GinCards hand);

/* Appends the melds as records write them: "4H 5H 6H / 2C 2D 2S". */
void gin_melds_write (const GinMelds *melds, GString *out);

/* @cards with @melds shown and nothing laid off, counted as the gin family does. */
GinLayout gin_layout_of (GinAces aces, GinCards cards, GinMelds melds);

/* The cards that are neither melded nor laid off. */
GinCards gin_layout_loose (const GinLayout *layout);
