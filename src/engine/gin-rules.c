#include "engine/gin-rules.h"

#include <glib.h>
#include <string.h>

static const GinVariant variants[] = {
  { .name = "gin",
    .min_players = 2,
    .max_players = 2,
    .hand_size = 10,
    .knock_limit = 10,
    .dead_stock = 2 },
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
  /* Only "off" can be played, but a record that spells out that default is a good record. */
  [GIN_OPTION_HOLLYWOOD] = { "hollywood", 0, 0, 0, switch_words },
};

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
  GinRules rules = { .variant = variant != NULL ? variant : &variants[0] };

  rules.players = rules.variant->min_players;
  for (GinOption option = 0; option < GIN_N_OPTIONS; option++)
    rules.options[option] = specs[option].standard;
  return rules;
}

GinRules
gin_rules_preset (GinPreset preset)
{
  GinRules rules = gin_rules_standard (NULL);

  rules.options[GIN_OPTION_BONUSES] = preset != GIN_PRESET_CASUAL;
  if (preset == GIN_PRESET_TRADITIONAL)
    rules.options[GIN_OPTION_TARGET] = 500;
  if (preset == GIN_PRESET_OLDER_BOOKS)
    {
      rules.options[GIN_OPTION_GIN_BONUS] = 20;
      rules.options[GIN_OPTION_UNDERCUT_BONUS] = 10;
      rules.options[GIN_OPTION_BOX_BONUS] = 20;
    }
  return rules;
}

GinPreset
gin_rules_find_preset (const GinRules *rules)
{
  for (GinPreset preset = 0; preset < GIN_N_PRESETS; preset++)
    {
      const GinRules other = gin_rules_preset (preset);

      if (other.variant == rules->variant
          && memcmp (other.options, rules->options, sizeof other.options) == 0)
        return preset;
    }
  return GIN_N_PRESETS;
}
