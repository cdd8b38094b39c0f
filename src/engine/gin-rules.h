/* What a match is played by: the game, the size of the table and the options. */
#pragma once

#include <stdbool.h>

/* Seats count from 0 in code, and from 1 in everything that people or other programs read. */
typedef int GinSeat;

enum
{
  GIN_NO_SEAT = -1,
  GIN_MAX_SEATS = 4,
  GIN_BIG_GIN_BONUS = 31,
  GIN_GAME_BONUS = 100
};

/* What sets one game apart from the others. */
typedef struct
{
  const char *name;
  int min_players;
  int max_players;
  int hand_size;
  int knock_limit;
  int dead_stock; /* a discard that leaves this many cards in the stock voids the hand */
} GinVariant;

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
  GIN_N_OPTIONS,
} GinOption;

typedef enum
{
  GIN_DEALER_ALTERNATE,
  GIN_DEALER_WINNER,
  GIN_DEALER_LOSER
} GinNextDealer;

typedef struct
{
  const char *name;
  int min;
  int max;
  int standard;
  const char *const *words; /* the values' names, ending in NULL; NULL for a number */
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

/* The game of that name, or NULL. */
const GinVariant *gin_variant_find (const char *name);

const GinOptionSpec *gin_option_spec (GinOption option);

/* The option of that name, or GIN_N_OPTIONS. */
GinOption gin_option_find (const char *name);

/* The value that @word names for an option with named values, or -1. */
int gin_option_find_word (GinOption option, const char *word);

/* The defaults for @variant; NULL means Gin Rummy. */
GinRules gin_rules_standard (const GinVariant *variant);

GinRules gin_rules_preset (GinPreset preset);

/* The preset that has exactly these rules, or GIN_N_PRESETS. */
GinPreset gin_rules_find_preset (const GinRules *rules);
