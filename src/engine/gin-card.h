/* Cards, and sets of cards held in one machine word. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* A card is its bit number in a GinCards, so cards compare in deck order. */
typedef uint8_t GinCard;

/* Four 16-bit lanes, one for each suit, with the ace in a lane's lowest bit. The three spare bits
 * of a lane keep a shifted run from spilling into the next suit. */
typedef uint64_t GinCards;

typedef enum
{
  GIN_CLUBS,
  GIN_DIAMONDS,
  GIN_HEARTS,
  GIN_SPADES,
  GIN_N_SUITS
} GinSuit;

enum
{
  GIN_ACE = 1,
  GIN_TEN = 10,
  GIN_JACK,
  GIN_QUEEN,
  GIN_KING
};

enum
{
  GIN_N_RANKS = 13,
  GIN_DECK_SIZE = 52,
  GIN_LANE_BITS = 16,
  GIN_LANE_MASK = 0x1FFF
};

#define GIN_NO_CARD ((GinCard) 0xFF)
#define GIN_DECK UINT64_C (0x1FFF1FFF1FFF1FFF)
#define GIN_ACES UINT64_C (0x0001000100010001)
#define GIN_JOKERS UINT64_C (0xC000000000000000)

/* They have the last two spare bits, and no rank or suit of their own. GIN_DECK leaves them out. */
enum
{
  GIN_RED_JOKER = 62,
  GIN_BLACK_JOKER,
  GIN_N_JOKERS = 2,
  GIN_MAX_CARDS = GIN_DECK_SIZE + GIN_N_JOKERS
};

/* Where an ace may lie in a run. */
typedef enum
{
  GIN_ACES_LOW,
  GIN_ACES_HIGH_LOW, /* also above the king */
  GIN_ACES_CORNER,   /* also between the king and the 2 */
} GinAces;

static inline bool
gin_card_is_joker (GinCard card)
{
  return card == GIN_RED_JOKER || card == GIN_BLACK_JOKER;
}

static inline GinCard
gin_card (int rank, GinSuit suit)
{
  return (GinCard) ((int) suit * GIN_LANE_BITS + rank - 1);
}

static inline int
gin_card_rank (GinCard card)
{
  return card % GIN_LANE_BITS + 1;
}

static inline GinSuit
gin_card_suit (GinCard card)
{
  return (GinSuit) (card / GIN_LANE_BITS);
}

/* Its pips: 1 for an ace, and 10 for a court card. */
static inline int
gin_card_value (GinCard card)
{
  return MIN (gin_card_rank (card), GIN_TEN);
}

/* The set that holds just this card; empty for GIN_NO_CARD. */
static inline GinCards
gin_cards_of (GinCard card)
{
  return card < 64 ? UINT64_C (1) << card : 0;
}

static inline GinCards
gin_cards_of_rank (int rank)
{
  return GIN_ACES << (rank - 1);
}

static inline GinCards
gin_cards_of_suit (GinSuit suit)
{
  return (GinCards) GIN_LANE_MASK << (suit * GIN_LANE_BITS);
}

static inline bool
gin_cards_has (GinCards cards, GinCard card)
{
  return (cards & gin_cards_of (card)) != 0;
}

static inline GinCards
gin_cards_without (GinCards cards, GinCard card)
{
  return cards & ~gin_cards_of (card);
}

static inline int
gin_cards_count (GinCards cards)
{
  return __builtin_popcountll (cards);
}

/* One suit's cards, with the ace in the lowest bit. */
static inline unsigned
gin_cards_lane (GinCards cards, GinSuit suit)
{
  return (uint16_t) (cards >> (suit * GIN_LANE_BITS));
}

/* The first and last card in deck order. The set must not be empty. */
static inline GinCard
gin_cards_first (GinCards cards)
{
  return (GinCard) __builtin_ctzll (cards);
}

static inline GinCard
gin_cards_last (GinCards cards)
{
  return (GinCard) (63 - __builtin_clzll (cards));
}

/* Removes and returns the first card in deck order. */
static inline GinCard
gin_cards_pop (GinCards *cards)
{
  const GinCard card = gin_cards_first (*cards);

  *cards &= *cards - 1;
  return card;
}

/* Removes and returns the first card by rank, then suit: the order in which people sort a hand. */
GinCard gin_cards_pop_lowest (GinCards *cards);

/* The sum of the cards' values. */
int gin_cards_value (GinCards cards);

/* The same, but with 15 for a joker, and for an ace that may be high. */
int gin_cards_cost (GinAces aces, GinCards cards);

/* Each card's neighbour in its suit, with the ace next to the king. */
static inline GinCards
gin_cards_above (GinCards cards)
{
  return ((cards << 1) & GIN_DECK) | (cards >> (GIN_N_RANKS - 1) & GIN_ACES);
}

static inline GinCards
gin_cards_below (GinCards cards)
{
  return ((cards >> 1) & GIN_DECK) | (cards & GIN_ACES) << (GIN_N_RANKS - 1);
}

/* The cards of its rank and the two beside it, with the ace low. A joker or GIN_NO_CARD has none.
 */
GinCards gin_card_near_cards (GinCard card);

/* The card as records write it, such as "TD". The string is static. */
const char *gin_card_code (GinCard card);

/* Reads a lower-case code such as "td", "10d" or "d10". Returns GIN_NO_CARD for anything else. */
GinCard gin_card_parse (const char *word);

/* The same for the start of @text, which is moved past the card. */
GinCard gin_card_scan (const char **text);

/* And for a rank alone. Returns 0 if there is none. */
int gin_rank_scan (const char **text);

/* Appends the codes in deck order, separated by spaces. */
void gin_cards_write (GinCards cards, GString *out);
