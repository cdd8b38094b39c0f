#include "engine/gin-rules.h"

#include <glib.h>
#include <string.h>

enum
{
  PARTNERS_TARGET = 125,
  FIVE = 5
};

enum
{
  GIN_RUMMY = 1 << GIN_VARIANT_GIN,
  OKLAHOMA = 1 << GIN_VARIANT_OKLAHOMA,
  STRAIGHT = 1 << GIN_VARIANT_STRAIGHT,
  RUMMY = 1 << GIN_VARIANT_RUMMY,
  RUM_500 = 1 << GIN_VARIANT_500_RUM,
  GIN_FAMILY = GIN_RUMMY | OKLAHOMA | STRAIGHT,
  RUMMY_FAMILY = RUMMY | RUM_500,

  FOR_TWO = GIN_OPTION_IS_FOR_TWO,
  PRESET = GIN_OPTION_IS_IN_PRESETS,
  PLAY = GIN_OPTION_CHANGES_PLAY,
};

static const GinVariant variants[GIN_N_VARIANTS] = {
  { "gin", GIN_VARIANT_GIN, 100, 10, 10, .knock_limit = 10, .dead_stock = 2 },
  { "oklahoma", GIN_VARIANT_OKLAHOMA, 150, 10, 10, .knock_limit = 10, .dead_stock = 2,
    .upcard_sets_rule = true },
  { "straight", GIN_VARIANT_STRAIGHT, 100, 10, 10, .knock_limit = 0, .dead_stock = 2 },
  { "rummy", GIN_VARIANT_RUMMY, 100, 10, 7, .open_melds = true },
  { "500-rum", GIN_VARIANT_500_RUM, 500, 13, 7, .open_melds = true, .spread_pile = true,
    .has_high_aces = true, .scores_melds = true },
};

#define NUMBER(min, max, standard) min, max, standard, NULL
#define WORDS(standard, ...)                                                                       \
  0, sizeof (const char *[]){ __VA_ARGS__ } / sizeof (char *) - 1, standard, (const char *const[]) \
  {                                                                                                \
    __VA_ARGS__, NULL                                                                              \
  }
#define SWITCH(standard) WORDS (standard, "off", "on")

/* The records, the protocol, the settings and the forms all follow this table. An option's words
 * for players are in model/text/gin-option-text.c. */
static const GinOptionSpec specs[GIN_N_OPTIONS] = {
  [GIN_OPTION_TARGET] = { "target", NUMBER (1, 5000, 100), GIN_FAMILY | RUMMY_FAMILY, PRESET },
  [GIN_OPTION_BONUSES] = { "bonuses", SWITCH (0), GIN_FAMILY, PRESET },
  [GIN_OPTION_BIG_GIN] = { "big-gin", SWITCH (0), GIN_FAMILY, PRESET },
  [GIN_OPTION_NEXT_DEALER] = { "next-dealer", WORDS (0, "alternate", "winner", "loser"), GIN_FAMILY,
                               PRESET },
  [GIN_OPTION_GIN_BONUS] = { "gin-bonus", NUMBER (0, 1000, 25), GIN_FAMILY, PRESET },
  [GIN_OPTION_UNDERCUT_BONUS] = { "undercut-bonus", NUMBER (0, 1000, 25), GIN_RUMMY | OKLAHOMA,
                                  PRESET },
  [GIN_OPTION_BOX_BONUS] = { "box-bonus", NUMBER (0, 1000, 25), GIN_FAMILY, PRESET },
  [GIN_OPTION_HOLLYWOOD] = { "hollywood", SWITCH (0), GIN_FAMILY, FOR_TWO },
  [GIN_OPTION_ONE_MELD] = { "one-meld", SWITCH (0), RUMMY, PLAY },
  [GIN_OPTION_MELD_FIRST] = { "meld-first", SWITCH (0), RUMMY, PLAY },
  [GIN_OPTION_MUST_DISCARD] = { "must-discard", SWITCH (0), RUMMY_FAMILY, PLAY },
  [GIN_OPTION_KNOCK_LIMIT] = { "knock-limit", NUMBER (0, 10, 10), GIN_RUMMY, PLAY },
  [GIN_OPTION_OPENING] = { "opening", WORDS (0, "upcard", "eleventh"), GIN_RUMMY | STRAIGHT, PLAY },
  [GIN_OPTION_LAST_CARD] = { "last-card", SWITCH (0), GIN_FAMILY, PLAY },
  [GIN_OPTION_GAME_BONUS] = { "game-bonus", NUMBER (0, 1000, 100), GIN_FAMILY, PRESET },
  [GIN_OPTION_BIG_GIN_BONUS] = { "big-gin-bonus", NUMBER (0, 1000, 31), GIN_FAMILY, PRESET },
  [GIN_OPTION_SHUTOUT] = { "shutout", WORDS (0, "double", "flat", "off"), GIN_FAMILY, PRESET },
  [GIN_OPTION_SPADES_DOUBLE] = { "spades-double", SWITCH (1), OKLAHOMA },
  [GIN_OPTION_ACE_UPCARD] = { "ace-upcard", WORDS (0, "gin", "one"), OKLAHOMA, PLAY },
  [GIN_OPTION_ACES] = { "aces", WORDS (0, "low", "high-low", "corner"), GIN_FAMILY | RUMMY, PLAY },
  [GIN_OPTION_MELD_TOP] = { "meld-top", SWITCH (0), RUM_500, PLAY },
  [GIN_OPTION_VALUES] = { "values", WORDS (0, "pips", "fives"), RUM_500, PLAY },
  [GIN_OPTION_HAND_SIZE] = { "hand-size", WORDS (0, "13", "10", "7"), RUM_500, FOR_TWO | PLAY },
  [GIN_OPTION_JOKERS] = { "jokers", SWITCH (0), RUMMY_FAMILY, PLAY },
};

const GinVariant *
gin_variant_get (GinVariantId id)
{
  return &variants[id];
}

const GinVariant *
gin_variant_find (const char *name)
{
  for (size_t i = 0; i < G_N_ELEMENTS (variants); i++)
    if (g_str_equal (variants[i].name, name))
      return &variants[i];
  return NULL;
}

const GinOptionSpec *
gin_option_spec (GinOption option)
{
  return &specs[option];
}

GinOption
gin_option_find (const char *name)
{
  GinOption option = 0;

  while (option < GIN_N_OPTIONS && !g_str_equal (specs[option].name, name))
    option++;
  return option;
}

int
gin_option_find_word (GinOption option, const char *word)
{
  for (int value = 0; specs[option].words[value] != NULL; value++)
    if (g_str_equal (specs[option].words[value], word))
      return value;
  return -1;
}

GinRules
gin_rules_standard (const GinVariant *variant)
{
  return gin_rules_for_table (variant, GIN_MIN_SEATS);
}

GinRules
gin_rules_for_table (const GinVariant *variant, int players)
{
  GinRules rules = { variant != NULL ? variant : &variants[GIN_VARIANT_GIN], players };

  for (GinOption option = 0; option < GIN_N_OPTIONS; option++)
    rules.options[option] = specs[option].standard;
  rules.options[GIN_OPTION_TARGET] =
      MAX (rules.variant->target, gin_rules_has_partners (&rules) ? PARTNERS_TARGET : 0);
  return rules;
}

bool
gin_rules_offer (const GinRules *rules, GinOption option)
{
  return (specs[option].games >> rules->variant->id & 1)
         && (!(specs[option].traits & GIN_OPTION_IS_FOR_TWO) || rules->players == GIN_MIN_SEATS);
}

GinOption
gin_rules_find_misfit (const GinRules *rules)
{
  GinOption option = 0;

  while (option < GIN_N_OPTIONS
         && (gin_rules_offer (rules, option) || rules->options[option] == specs[option].standard))
    option++;
  return option;
}

GinRules
gin_rules_drop_misfits (const GinRules *rules)
{
  GinRules fitting = *rules;

  for (GinOption option = 0; option < GIN_N_OPTIONS; option++)
    if (!gin_rules_offer (rules, option))
      fitting.options[option] = specs[option].standard;

  return fitting;
}

bool
gin_rules_differ_in (const GinRules *rules, GinOptionTrait trait)
{
  for (GinOption option = 0; option < GIN_N_OPTIONS; option++)
    if ((specs[option].traits & trait) && rules->options[option] != specs[option].standard)
      return true;

  return false;
}

int
gin_rules_hand_size (const GinRules *rules)
{
  const int sizes[] = { rules->variant->hand_size, 10, 7 };

  return rules->players == GIN_MIN_SEATS ? sizes[rules->options[GIN_OPTION_HAND_SIZE]]
                                         : rules->variant->small_hand;
}

int
gin_rules_dealt_size (const GinRules *rules, GinSeat dealer, GinSeat seat)
{
  return gin_rules_hand_size (rules) + (!gin_rules_has_upcard (rules) && seat != dealer);
}

int
gin_rules_value (const GinRules *rules, GinCards cards)
{
  const GinCards two_to_nine = GIN_ACES * 0x1FE;
  const GinCards fives =
      rules->options[GIN_OPTION_VALUES] == GIN_VALUES_FIVES ? cards & two_to_nine : 0;

  return gin_cards_cost (gin_rules_aces (rules), cards & ~fives) + FIVE * gin_cards_count (fives);
}

int
gin_rules_low_ace_value (const GinRules *rules)
{
  return rules->options[GIN_OPTION_VALUES] == GIN_VALUES_FIVES ? FIVE : GIN_ACE;
}

bool
gin_rules_has_partners (const GinRules *rules)
{
  return rules->players == GIN_MAX_SEATS && !rules->variant->open_melds;
}

int
gin_rules_count_sides (const GinRules *rules)
{
  return gin_rules_has_partners (rules) ? 2 : rules->players;
}

GinSeat
gin_rules_side (const GinRules *rules, GinSeat seat)
{
  return seat % gin_rules_count_sides (rules);
}

GinRules
gin_rules_preset (const GinRules *rules, GinPreset preset)
{
  GinRules result = gin_rules_for_table (rules->variant, rules->players);

  for (GinOption option = 0; option < GIN_N_OPTIONS; option++)
    if (!(specs[option].traits & GIN_OPTION_IS_IN_PRESETS))
      result.options[option] = rules->options[option];
  result.options[GIN_OPTION_BONUSES] = preset != GIN_PRESET_CASUAL;
  if (preset == GIN_PRESET_TRADITIONAL)
    result.options[GIN_OPTION_TARGET] = 500;
  if (preset == GIN_PRESET_OLDER_BOOKS)
    {
      result.options[GIN_OPTION_GIN_BONUS] = 20;
      result.options[GIN_OPTION_UNDERCUT_BONUS] = 10;
      result.options[GIN_OPTION_BOX_BONUS] = 20;
    }

  return gin_rules_drop_misfits (&result);
}

GinPreset
gin_rules_find_preset (const GinRules *rules)
{
  for (GinPreset preset = 0; preset < GIN_N_PRESETS; preset++)
    {
      const GinRules other = gin_rules_preset (rules, preset);

      if (memcmp (other.options, rules->options, sizeof other.options) == 0)
        return preset;
    }
  return GIN_N_PRESETS;
}
