#include "engine/gin-rules.h"

#include <glib.h>
#include <string.h>

enum
{
  PARTNERS_TARGET = 125,
  TARGET_ONLY = 1 << GIN_OPTION_TARGET,
  GIN_FAMILY_OPTIONS = (1 << GIN_OPTION_ONE_MELD) - 1,
  RUMMY_OPTIONS = TARGET_ONLY | 1 << GIN_OPTION_ONE_MELD | 1 << GIN_OPTION_MELD_FIRST
                  | 1 << GIN_OPTION_MUST_DISCARD,
};

static const GinVariant variants[GIN_N_VARIANTS] = {
  { GIN_VARIANT_GIN, "gin", 100, GIN_FAMILY_OPTIONS, 10, 10, .knock_limit = 10, .dead_stock = 2 },
  { GIN_VARIANT_OKLAHOMA, "oklahoma", 150, GIN_FAMILY_OPTIONS, 10, 10, .knock_limit = 10,
    .dead_stock = 2, .upcard_sets_rule = true },
  { GIN_VARIANT_STRAIGHT, "straight", 100, GIN_FAMILY_OPTIONS & ~(1 << GIN_OPTION_UNDERCUT_BONUS),
    10, 10, .knock_limit = 0, .dead_stock = 2 },
  { GIN_VARIANT_RUMMY, "rummy", 100, RUMMY_OPTIONS, 10, 7, .open_melds = true },
  { GIN_VARIANT_500_RUM, "500-rum", 500, TARGET_ONLY, 13, 7, .open_melds = true,
    .spread_pile = true, .high_aces = true, .scores_melds = true },
};

static const char *const switch_words[] = { "off", "on", NULL };
static const char *const dealer_words[] = { "alternate", "winner", "loser", NULL };

static const GinOptionSpec specs[GIN_N_OPTIONS] = {
  [GIN_OPTION_TARGET] = { "target", 1, 5000, 100, NULL },
  [GIN_OPTION_BONUSES] = { "bonuses", 0, 1, 0, switch_words },
  [GIN_OPTION_BIG_GIN] = { "big-gin", 0, 1, 0, switch_words },
  [GIN_OPTION_NEXT_DEALER] = { "next-dealer", 0, 2, GIN_DEALER_ALTERNATE, dealer_words },
  [GIN_OPTION_GIN_BONUS] = { "gin-bonus", 0, 1000, 25, NULL },
  [GIN_OPTION_UNDERCUT_BONUS] = { "undercut-bonus", 0, 1000, 25, NULL },
  [GIN_OPTION_BOX_BONUS] = { "box-bonus", 0, 1000, 25, NULL },
  [GIN_OPTION_HOLLYWOOD] = { "hollywood", 0, 1, 0, switch_words },
  [GIN_OPTION_ONE_MELD] = { "one-meld", 0, 1, 0, switch_words },
  [GIN_OPTION_MELD_FIRST] = { "meld-first", 0, 1, 0, switch_words },
  [GIN_OPTION_MUST_DISCARD] = { "must-discard", 0, 1, 0, switch_words },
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
  return (rules->variant->options >> option & 1)
         && (option != GIN_OPTION_HOLLYWOOD || rules->players == GIN_MIN_SEATS);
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

static void
drop_misfits (GinRules *rules)
{
  for (GinOption option = 0; option < GIN_N_OPTIONS; option++)
    if (!gin_rules_offer (rules, option))
      rules->options[option] = specs[option].standard;
}

int
gin_rules_hand_size (const GinRules *rules)
{
  return rules->players == GIN_MIN_SEATS ? rules->variant->hand_size : rules->variant->small_hand;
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

  result.options[GIN_OPTION_HOLLYWOOD] = rules->options[GIN_OPTION_HOLLYWOOD];
  result.options[GIN_OPTION_BONUSES] = preset != GIN_PRESET_CASUAL;
  if (preset == GIN_PRESET_TRADITIONAL)
    result.options[GIN_OPTION_TARGET] = 500;
  if (preset == GIN_PRESET_OLDER_BOOKS)
    {
      result.options[GIN_OPTION_GIN_BONUS] = 20;
      result.options[GIN_OPTION_UNDERCUT_BONUS] = 10;
      result.options[GIN_OPTION_BOX_BONUS] = 20;
    }
  drop_misfits (&result);
  return result;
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
