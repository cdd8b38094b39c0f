#include "ui/gin-menu-actions.h"

#include "ui/base/gin-widgets.h"

#define TARGET_KEY "gin-target-action"

static void
on_activate (GObject *action, GVariant *parameter, GtkWidget *window)
{
  gtk_widget_activate_action (window, g_object_get_data (action, TARGET_KEY), NULL);
}

static void
add_item (GActionMap *actions, GtkWidget *window, const char *target, gpointer model,
          const char *property)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new (strchr (target, '.') + 1, NULL);

  g_object_set_data (G_OBJECT (action), TARGET_KEY, (gpointer) target);
  g_signal_connect_object (action, "activate", G_CALLBACK (on_activate), window, 0);
  gin_bind (model, property, action, "enabled");
  g_action_map_add_action (actions, G_ACTION (action));
}

static gboolean
to_state (GValue *state, GVariant *setting, gpointer data)
{
  g_value_set_variant (state, setting);
  return TRUE;
}

static GVariant *
to_setting (const GValue *state, const GVariantType *type, gpointer data)
{
  return g_value_dup_variant (state);
}

/* Not g_settings_create_action(), whose actions cannot be disabled. The map owns the result. */
static GAction *
add_switch (GActionMap *actions, GSettings *settings, const char *key)
{
  g_autoptr (GSimpleAction) action =
      g_simple_action_new_stateful (key, NULL, g_variant_new_boolean (FALSE));

  g_settings_bind_with_mapping (settings, key, action, "state", G_SETTINGS_BIND_DEFAULT, to_state,
                                to_setting, NULL, NULL);
  g_action_map_add_action (actions, G_ACTION (action));
  return g_action_map_lookup_action (actions, key);
}

/* GTK can keep a window's actions past its end, and these would go on reporting to it. */
static void
on_destroyed (GActionGroup *group)
{
  g_auto (GStrv) names = g_action_group_list_actions (group);

  for (int i = 0; names[i] != NULL; i++)
    g_action_map_remove_action (G_ACTION_MAP (group), names[i]);
}

void
gin_menu_actions_install (GtkWidget *window, GinPlayView *view, GSettings *settings)
{
  static const char *const panels[] = { "show-upcard-fit", "show-rehearsal", "show-log" };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  GActionMap *actions = G_ACTION_MAP (group);
  GinGame *game = gin_play_view_get_game (view);
  GinCoach *coach = gin_play_view_get_coach (view);

  add_item (actions, window, "play.summary", gin_game_get_results (game), "has-summary");
  add_item (actions, window, "win.review", coach, "can-review");
  add_item (actions, window, "play.redo", game, "can-redo");
  add_switch (actions, settings, "plain-table");
  gin_bind (coach, "can-track", add_switch (actions, settings, "show-tracker"), "enabled");
  for (size_t i = 0; i < G_N_ELEMENTS (panels); i++)
    g_settings_bind (settings, "plain-table", add_switch (actions, settings, panels[i]), "enabled",
                     G_SETTINGS_BIND_GET | G_SETTINGS_BIND_INVERT_BOOLEAN);
  gtk_widget_insert_action_group (window, "menu", G_ACTION_GROUP (group));
  g_signal_connect_object (view, "destroy", G_CALLBACK (on_destroyed), group, G_CONNECT_SWAPPED);
}
