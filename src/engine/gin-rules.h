/* What a match is played by: the game, the size of the table and the options. */
#pragma once

#include "engine/gin-card.h"

#include <stdbool.h>

/* Seats count from 0 in code, and from 1 in everything that people or other programs read. */
typedef int GinSeat;

enum
{
  GIN_NO_SEAT = -1,
  GIN_MIN_SEATS = 2,
  GIN_MAX_SEATS = 4
};

/* A set of seats, a bit for each. */
typedef unsigned GinSeats;

static inline GinSeats
gin_seats_of (GinSeat seat)
{
  return seat >= 0 ? 1U << seat : 0;
}

static inline bool
gin_seats_has (GinSeats seats, GinSeat seat)
{
  return (seats & gin_seats_of (seat)) != 0;
}

static inline int
gin_seats_count (GinSeats seats)
{
  return __builtin_popcount (seats);
}

/* The set must not be empty. */
static inline GinSeat
gin_seats_first (GinSeats seats)
{
  return __builtin_ctz (seats);
}

typedef enum
{
  GIN_OPTION_TARGET,
  GIN_OPTION_BONUSES,
  GIN_OPTION_BIG_GIN,
  GIN_OPTION_NEXT_DEALER,
  GIN_OPTION_GIN_BONUS,
  GIN_OPTION_UNDERCUT_BONUS,
  GIN_OPTION_BOX_BONUS,
  GIN_OPTION_HOLLYWOOD,
  GIN_OPTION_ONE_MELD,
  GIN_OPTION_MELD_FIRST,
  GIN_OPTION_MUST_DISCARD,
  GIN_OPTION_KNOCK_LIMIT,
  GIN_OPTION_OPENING,
  GIN_OPTION_LAST_CARD,
  GIN_OPTION_GAME_BONUS,
  GIN_OPTION_BIG_GIN_BONUS,
  GIN_OPTION_SHUTOUT,
  GIN_OPTION_SPADES_DOUBLE,
  GIN_OPTION_ACE_UPCARD,
  GIN_OPTION_ACES,
  GIN_OPTION_MELD_TOP,
  GIN_OPTION_VALUES,
  GIN_OPTION_HAND_SIZE,
  GIN_OPTION_JOKERS,
  GIN_N_OPTIONS,
} GinOption;

typedef enum
{
  GIN_VARIANT_GIN,
  GIN_VARIANT_OKLAHOMA,
  GIN_VARIANT_STRAIGHT,
  GIN_VARIANT_RUMMY,
  GIN_VARIANT_500_RUM,
  GIN_N_VARIANTS
} GinVariantId;

/* What sets one game apart from the others. Code asks about these traits, never about the game. */
typedef struct
{
  const char *name;
  GinVariantId id;
  int target;
  int hand_size;  /* with two players */
  int small_hand; /* with more */

  /* The rummy family lays its melds on the table. The gin family hides them, and knocks. */
  bool open_melds;

  int knock_limit;
  int dead_stock;        /* a discard that leaves this many cards in the stock voids the hand */
  bool upcard_sets_rule; /* the first upcard gives the knock limit, and a spade doubles */

  bool spread_pile;   /* any discard can be taken, and the pile is never turned over */
  bool has_high_aces; /* an ace can follow the king, and counts 15 */
  bool scores_melds;  /* everyone scores what they laid down, less what they hold */
} GinVariant;

/* The values of the options that are neither numbers nor switches. Those of "aces" are GinAces. */
typedef enum
{
  GIN_DEALER_ALTERNATE,
  GIN_DEALER_WINNER,
  GIN_DEALER_LOSER
} GinNextDealer;
enum
{
  GIN_OPENING_UPCARD,
  GIN_OPENING_ELEVENTH
};
enum
{
  GIN_SHUTOUT_DOUBLE,
  GIN_SHUTOUT_FLAT,
  GIN_SHUTOUT_OFF
};
enum
{
  GIN_ACE_UPCARD_GIN,
  GIN_ACE_UPCARD_ONE
};
enum
{
  GIN_VALUES_PIPS,
  GIN_VALUES_FIVES
};

typedef enum
{
  GIN_OPTION_IS_FOR_TWO = 1 << 0,
  GIN_OPTION_IS_IN_PRESETS = 1 << 1,
  /* It changes what players hold and throw, and the coach's chances have not been checked for it.
   */
  GIN_OPTION_CHANGES_PLAY = 1 << 2,
} GinOptionTrait;

typedef struct
{
  const char *name;
  int min;
  int max;
  int standard;             /* the target's depends on the game and the table */
  const char *const *words; /* the values' names, ending in NULL; NULL for a number */
  unsigned games;           /* a bit for each GinVariantId that has it */
  unsigned traits;          /* of GinOptionTrait */
} GinOptionSpec;

typedef struct
{
  const GinVariant *variant;
  int players;
  int options[GIN_N_OPTIONS];
} GinRules;

typedef enum
{
  GIN_PRESET_CASUAL,
  GIN_PRESET_TRADITIONAL,
  GIN_PRESET_OLDER_BOOKS,
  GIN_N_PRESETS
} GinPreset;

const GinVariant *gin_variant_get (GinVariantId id);

/* The game of that name, or NULL. */
const GinVariant *gin_variant_find (const char *name);

const GinOptionSpec *gin_option_spec (GinOption option);

/* The option of that name, or GIN_N_OPTIONS. */
GinOption gin_option_find (const char *name);

/* The value that @word names for an option with named values, or -1. */
int gin_option_find_word (GinOption option, const char *word);

/* The defaults for @variant, for two players or for @players. NULL means Gin Rummy. */
GinRules gin_rules_standard (const GinVariant *variant);
GinRules gin_rules_for_table (const GinVariant *variant, int players);

/* Whether the option means anything in this game at this table. */
bool gin_rules_offer (const GinRules *rules, GinOption option);

/* An option that is not offered and yet not at its default, or GIN_N_OPTIONS. */
GinOption gin_rules_find_misfit (const GinRules *rules);

/* @rules with each such option at its default. */
GinRules gin_rules_drop_misfits (const GinRules *rules);

/* Whether an option with that trait is not at its default. */
bool gin_rules_differ_in (const GinRules *rules, GinOptionTrait trait);

int gin_rules_hand_size (const GinRules *rules);

/* The same at the deal, for a @seat that plays the hand. */
int gin_rules_dealt_size (const GinRules *rules, GinSeat dealer, GinSeat seat);

static inline bool
gin_rules_has_upcard (const GinRules *rules)
{
  return rules->options[GIN_OPTION_OPENING] == GIN_OPENING_UPCARD;
}

static inline GinCards
gin_rules_deck (const GinRules *rules)
{
  return rules->options[GIN_OPTION_JOKERS] ? GIN_DECK | GIN_JOKERS : GIN_DECK;
}

static inline GinAces
gin_rules_aces (const GinRules *rules)
{
  return rules->variant->has_high_aces ? GIN_ACES_HIGH_LOW
                                       : (GinAces) rules->options[GIN_OPTION_ACES];
}

/* What the cards count against a player who holds them outside a meld. */
int gin_rules_value (const GinRules *rules, GinCards cards);

/* What an ace scores at the low end of a run. */
int gin_rules_low_ace_value (const GinRules *rules);

/* Whether seats 1 and 3 play against 2 and 4. */
bool gin_rules_has_partners (const GinRules *rules);

/* The lower seat of the side that @seat is on: itself, unless there are partners. */
GinSeat gin_rules_side (const GinRules *rules, GinSeat seat);
int gin_rules_count_sides (const GinRules *rules);

/* @rules with the preset's scoring. The options that are not in presets stay as they are. */
GinRules gin_rules_preset (const GinRules *rules, GinPreset preset);

/* The preset that would leave @rules as they are, or GIN_N_PRESETS. */
GinPreset gin_rules_find_preset (const GinRules *rules);
