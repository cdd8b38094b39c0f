#include "ui/play/gin-melding-actions.h"

#include "ui/base/gin-announcer.h"
#include "ui/base/gin-screen-reader.h"

#include <glib/gi18n.h>

static bool
has_selection (GinPlayView *view)
{
  return gin_selection_get (gin_play_view_get_selection (view)) != 0;
}

void
gin_melding_show_offers (GinPlayView *view)
{
  g_return_if_fail (GIN_IS_PLAY_VIEW (view));

  if (gin_plays_model_get_offer (gin_selection_get_plays (gin_play_view_get_selection (view)), 0)
      == NULL)
    gin_selection_explain_no_offer (gin_play_view_get_selection (view));
  else
    gin_play_view_visit (view, GIN_PANEL_PLAYS);
}

bool
gin_melding_drop_selection (GinPlayView *view)
{
  g_return_val_if_fail (GIN_IS_PLAY_VIEW (view), false);

  if (!has_selection (view) || !gin_play_view_focus_is_on_table (view))
    return false;
  gin_selection_set (gin_play_view_get_selection (view), 0);
  gin_game_describe (gin_play_view_get_game (view), _ ("Nothing is selected."));
  return true;
}

/* A play changes the offers and the melds, so the focus waits in the hand. With a screen reader the
 * news takes it there. */
static GinSelection *
prepare_play (GinPlayView *view)
{
  if (!gin_play_view_shows_table (view)
      || (!gin_play_view_focus_is_in_hand (view) && !gin_screen_reader_is_running ()))
    gin_play_view_route (view, GIN_SPOT_HAND);
  return gin_play_view_get_selection (view);
}

static void
toggle_card (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  gin_selection_toggle (gin_play_view_get_selection (view), g_variant_get_byte (parameter));
}

static void
select_focused_card (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  const GinCard card = gin_play_view_get_focused_card (view);

  if (card != GIN_NO_CARD)
    gin_selection_toggle (gin_play_view_get_selection (view), card);
  else
    gin_game_answer (gin_play_view_get_game (view),
                     _ ("Only a card in your hand can be selected."));
}

static void
ask_for_choice (GinPlayView *view)
{
  gin_play_view_visit (view, GIN_PANEL_PLAYS);
  gin_announce (GTK_WIDGET (view),
                gin_selection_ask_for_choice (gin_play_view_get_selection (view)));
}

static void
play_selection (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  if (!gin_selection_play (prepare_play (view)))
    ask_for_choice (view);
}

static void
discard_selection (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  gin_selection_discard (prepare_play (view));
}

static void
accept_offer (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  gin_selection_accept_offer (prepare_play (view), g_variant_get_int32 (parameter));
}

static void
lay_on (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  if (!gin_selection_lay_on (has_selection (view) ? prepare_play (view)
                                                  : gin_play_view_get_selection (view),
                             g_variant_get_byte (parameter)))
    ask_for_choice (view);
}

/* Enter on a card never discards while others are selected: that would be a meld gone wrong. */
static void
use_card (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  if (has_selection (view)
      && gin_game_get_view (gin_play_view_get_game (view))->table.rules.variant->open_melds)
    play_selection (NULL, NULL, view);
  else
    gtk_widget_activate_action_variant (view, "play.discard", parameter);
}

static void
use_pile (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  if (has_selection (view))
    discard_selection (NULL, NULL, view);
  else
    gtk_widget_activate_action_variant (view, "play.take-card", parameter);
}

void
gin_melding_actions_add (GActionMap *actions, GinPlayView *view)
{
  static const GActionEntry entries[] = {
    { "toggle-card", toggle_card, "y" },   { "select-card", select_focused_card },
    { "play-selection", play_selection },  { "discard-selection", discard_selection },
    { "accept-offer", accept_offer, "i" }, { "lay-on", lay_on, "y" },
    { "use-card", use_card, "y" },         { "use-pile", use_pile, "y" },
  };

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), view);
}
