#include "ui/play/gin-hand-actions.h"

#include "model/game/gin-hand-sorting.h"
#include "model/text/gin-narrator-order.h"

#include <glib/gi18n.h>

static void
store_sort (GinPlayView *view)
{
  g_autoptr (GVariant) name = g_variant_ref_sink (
      g_variant_new_string (gin_sort_name (gin_hand_sorting_get (gin_play_view_get_game (view)))));

  gtk_widget_activate_action_variant (GTK_WIDGET (view), "hand.sort", name);
}

static void
next_sort (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  GinGame *game = gin_play_view_get_game (view);
  const GinSort sort = (gin_hand_sorting_get (game) + 1) % GIN_N_SORTS;

  gin_hand_sorting_set (game, sort);
  store_sort (view);
  gin_game_answer (game, gin_narrator_sort (sort));
}

static void
shift (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  GinGame *game = gin_play_view_get_game (view);
  const GinCard card = gin_play_view_get_focused_card (view);

  if (card == GIN_NO_CARD)
    {
      gin_game_answer (game, _ ("Go to a card in your hand first."));
      return;
    }
  gin_hand_sorting_place_card (
      game, card, gin_hand_sorting_find_card (game, card) + g_variant_get_int32 (parameter));
  store_sort (view);
}

static void
place (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  GinCard card = GIN_NO_CARD;
  int position = 0;

  g_variant_get (parameter, "(yi)", &card, &position);
  gin_hand_sorting_place_card (gin_play_view_get_game (view), card, position);
  store_sort (view);
}

static void
on_sort_changed (GSettings *settings, const char *key, GinGame *game)
{
  g_autofree char *name = g_settings_get_string (settings, key);

  gin_hand_sorting_set (game, gin_sort_find (name));
}

/* GTK can keep a window's actions past its end, and this one would go on reporting to it. */
static void
on_destroyed (GActionMap *actions)
{
  g_action_map_remove_action (actions, "sort");
}

void
gin_hand_actions_install (GinPlayView *view, GSettings *settings)
{
  g_return_if_fail (GIN_IS_PLAY_VIEW (view));

  static const GActionEntry entries[] = {
    { "next-sort", next_sort },
    { "shift", shift, "i" },
    { "place", place, "(yi)" },
  };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  g_autoptr (GAction) sort = g_settings_create_action (settings, "sort");
  GinGame *game = gin_play_view_get_game (view);

  g_action_map_add_action_entries (G_ACTION_MAP (group), entries, G_N_ELEMENTS (entries), view);
  g_action_map_add_action (G_ACTION_MAP (group), sort);
  gtk_widget_insert_action_group (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (view))), "hand",
                                  G_ACTION_GROUP (group));
  g_signal_connect_object (view, "destroy", G_CALLBACK (on_destroyed), group, G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::sort", G_CALLBACK (on_sort_changed), game, 0);
  on_sort_changed (settings, "sort", game);
}
