#include "gin-config.h"

#include "engine/gin-record.h"
#include "ui/base/gin-settings.h"

#include "util/gin-exe-path.h"

enum
{
  SLOW_MS = 1300,
  NORMAL_MS = 450, /* long enough to see each move happen */
  FAST_MS = 100
};

/* Seen from the program: the build tree's schema, then that of a prefix the desktop does not
 * search, in the usual layout or in the one that was configured. */
static const char *const nearby_folders[] = { "../data", "../share/glib-2.0/schemas",
                                              (GIN_DATA_DIR "/glib-2.0/schemas") };

static GSettingsSchema *
find_schema_nearby (void)
{
  GSettingsSchema *schema = NULL;

  for (size_t i = 0; i < G_N_ELEMENTS (nearby_folders) && schema == NULL; i++)
    {
      g_autofree char *folder = gin_exe_path (nearby_folders[i]);
      g_autoptr (GSettingsSchemaSource) source =
          g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL);

      if (source != NULL)
        schema = g_settings_schema_source_lookup (source, GIN_APP_ID, FALSE);
    }
  return schema;
}

GSettings *
gin_settings_new (void)
{
  /* Nearby first: an older release may be installed, with fewer keys. */
  g_autoptr (GSettingsSchema) schema = find_schema_nearby ();

  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (GIN_APP_ID);
}

/* The other options are in the dictionary "house-rules". */
static bool
has_own_key (GSettings *settings, const GinRules *rules, GinOption option)
{
  g_autoptr (GSettingsSchema) schema = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);
  /* The key "must-discard" is Rummy's alone. */
  return g_settings_schema_has_key (schema, gin_option_spec (option)->name)
         && !(option == GIN_OPTION_MUST_DISCARD && rules->variant->id != GIN_VARIANT_RUMMY);
}

/* Returns the default for anything that the option cannot be. */
static int
read_option (GinOption option, GVariant *value)
{
  const GinOptionSpec *spec = gin_option_spec (option);
  int number = -1;

  if (value != NULL && g_variant_is_of_type (value, G_VARIANT_TYPE_BOOLEAN))
    number = g_variant_get_boolean (value);
  else if (value != NULL && g_variant_is_of_type (value, G_VARIANT_TYPE_INT32))
    number = g_variant_get_int32 (value);
  else if (value != NULL && spec->words != NULL
           && g_variant_is_of_type (value, G_VARIANT_TYPE_STRING))
    number = gin_option_find_word (option, g_variant_get_string (value, NULL));
  return number >= spec->min && number <= spec->max ? number : spec->standard;
}

static GVariant *
write_option (GinOption option, int value)
{
  const GinOptionSpec *spec = gin_option_spec (option);

  if (spec->words == NULL)
    return g_variant_new_int32 (value);
  return gin_option_find_word (option, "on") >= 0 ? g_variant_new_boolean (value)
                                                  : g_variant_new_string (spec->words[value]);
}

GinRules
gin_settings_get_rules (GSettings *settings)
{
  g_autofree char *game = g_settings_get_string (settings, "game");
  g_autoptr (GVariant) others = g_settings_get_value (settings, "house-rules");
  GinRules rules =
      gin_rules_for_table (gin_variant_find (game), g_settings_get_int (settings, "players"));

  for (GinOption option = 0; option < GIN_N_OPTIONS; option++)
    {
      const char *name = gin_option_spec (option)->name;
      g_autoptr (GVariant) value = has_own_key (settings, &rules, option)
                                       ? g_settings_get_value (settings, name)
                                       : g_variant_lookup_value (others, name, NULL);

      rules.options[option] = read_option (option, value);
    }
  return gin_rules_drop_misfits (&rules);
}

void
gin_settings_set_rules (GSettings *settings, const GinRules *rules)
{
  g_autoptr (GVariant) before = g_settings_get_value (settings, "house-rules");
  g_autoptr (GVariantDict) others = g_variant_dict_new (before);

  g_settings_set_string (settings, "game", rules->variant->name);
  g_settings_set_int (settings, "players", rules->players);
  for (GinOption option = 0; option < GIN_N_OPTIONS; option++)
    {
      const char *name = gin_option_spec (option)->name;

      if (!gin_rules_offer (rules, option))
        continue;
      if (has_own_key (settings, rules, option))
        g_settings_set_value (settings, name, write_option (option, rules->options[option]));
      else
        g_variant_dict_insert_value (others, name, write_option (option, rules->options[option]));
    }
  g_settings_set_value (settings, "house-rules", g_variant_dict_end (others));
}

/* Whether the stored @text is rules for @variant. */
static bool
read_rule_set (const char *text, const GinVariant *variant, GinRules *rules)
{
  return gin_rules_read (text, rules) && rules->variant == variant;
}

GStrv
gin_settings_list_rule_sets (GSettings *settings, const GinVariant *variant)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  g_autoptr (GVariantIter) sets = NULL;
  GinRules rules;

  g_settings_get (settings, "rule-sets", "a(ss)", &sets);
  for (const char *name, *text; g_variant_iter_next (sets, "(&s&s)", &name, &text);)
    if (read_rule_set (text, variant, &rules))
      g_strv_builder_add (names, name);
  return g_strv_builder_end (names);
}

bool
gin_settings_get_rule_set (GSettings *settings, const GinVariant *variant, const char *name,
                           GinRules *rules)
{
  g_autoptr (GVariantIter) sets = NULL;

  g_settings_get (settings, "rule-sets", "a(ss)", &sets);
  for (const char *other, *text; g_variant_iter_next (sets, "(&s&s)", &other, &text);)
    if (g_str_equal (other, name) && read_rule_set (text, variant, rules))
      return true;
  return false;
}

void
gin_settings_set_rule_set (GSettings *settings, const GinVariant *variant, const char *name,
                           const GinRules *rules)
{
  g_autoptr (GVariantBuilder) kept = g_variant_builder_new (G_VARIANT_TYPE ("a(ss)"));
  g_autoptr (GVariantIter) sets = NULL;
  g_autofree char *written = rules != NULL ? gin_rules_write (rules) : NULL;
  GinRules read;

  g_settings_get (settings, "rule-sets", "a(ss)", &sets);
  for (const char *other, *text; g_variant_iter_next (sets, "(&s&s)", &other, &text);)
    if (!g_str_equal (other, name) || !read_rule_set (text, variant, &read))
      g_variant_builder_add (kept, "(ss)", other, text);
  if (written != NULL)
    g_variant_builder_add (kept, "(ss)", name, written);
  g_settings_set (settings, "rule-sets", "a(ss)", kept);
}

GinRules
gin_settings_get_friend_rules (GSettings *settings)
{
  g_autofree char *text = g_settings_get_string (settings, "friend-rules");
  GinRules rules;

  return gin_rules_read (text, &rules) ? rules : gin_settings_get_rules (settings);
}

void
gin_settings_set_friend_rules (GSettings *settings, const GinRules *rules)
{
  g_autofree char *text = gin_rules_write (rules);

  g_settings_set_string (settings, "friend-rules", text);
}

void
gin_settings_style_felt (GSettings *settings, GtkWidget *widget)
{
  g_autofree char *felt = g_settings_get_string (settings, "felt");
  g_autofree char *name = g_strconcat (felt, "-felt", NULL);

  gtk_widget_set_css_classes (widget, (const char *[]){ name, NULL });
}

GinLevel
gin_settings_get_level (GSettings *settings)
{
  g_autofree char *name = g_settings_get_string (settings, "level");

  return gin_level_find (name);
}

void
gin_settings_set_level (GSettings *settings, GinLevel level)
{
  g_settings_set_string (settings, "level", gin_level_name (level));
}

guint
gin_settings_get_pace_ms (GSettings *settings)
{
  g_autofree char *pace = g_settings_get_string (settings, "pace");

  if (g_str_equal (pace, "normal"))
    return NORMAL_MS;
  return g_str_equal (pace, "slow") ? SLOW_MS : FAST_MS;
}
