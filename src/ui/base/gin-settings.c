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

GinRules
gin_settings_get_rules (GSettings *settings)
{
  g_autofree char *game = g_settings_get_string (settings, "game");
  GinRules rules =
      gin_rules_for_table (gin_variant_find (game), g_settings_get_int (settings, "players"));

  for (GinOption option = 0; option < GIN_N_OPTIONS; option++)
    {
      const GinOptionSpec *spec = gin_option_spec (option);
      g_autoptr (GVariant) value = g_settings_get_value (settings, spec->name);

      if (!gin_rules_offer (&rules, option))
        continue;
      if (g_variant_is_of_type (value, G_VARIANT_TYPE_BOOLEAN))
        rules.options[option] = g_variant_get_boolean (value);
      else if (spec->words != NULL)
        rules.options[option] = gin_option_find_word (option, g_variant_get_string (value, NULL));
      else
        rules.options[option] = g_variant_get_int32 (value);
    }
  return rules;
}

void
gin_settings_set_rules (GSettings *settings, const GinRules *rules)
{
  g_settings_set_string (settings, "game", rules->variant->name);
  g_settings_set_int (settings, "players", rules->players);
  for (GinOption option = 0; option < GIN_N_OPTIONS; option++)
    {
      const GinOptionSpec *spec = gin_option_spec (option);
      const int value = rules->options[option];

      if (!gin_rules_offer (rules, option))
        continue;
      if (spec->words == NULL)
        g_settings_set_int (settings, spec->name, value);
      else if (spec->max == 1)
        g_settings_set_boolean (settings, spec->name, value);
      else
        g_settings_set_string (settings, spec->name, spec->words[value]);
    }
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
