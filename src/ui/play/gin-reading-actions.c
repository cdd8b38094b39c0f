#include "ui/play/gin-reading-actions.h"

#include "model/game/gin-hand-reading.h"
#include "model/game/gin-key-help.h"
#include "ui/keys/gin-keymap.h"

static void
hint (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  gin_coach_hint (gin_play_view_get_coach (view));
}

static void
odds (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  gin_coach_tell_odds (gin_play_view_get_coach (view), gin_play_view_get_focused_card (view));
}

static void
read_out (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  const GinReadout readout = gin_readout_find (g_variant_get_string (parameter, NULL));

  g_return_if_fail (readout != GIN_N_READOUTS);
  if (readout == GIN_READOUT_HAND)
    gin_play_view_read_hand (view);
  else
    gin_game_read (gin_play_view_get_game (view), readout);
}

static void
recall (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  gin_game_recall (gin_play_view_get_game (view), g_variant_get_int32 (parameter));
}

static void
read_rank (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  gin_hand_reading_say_rank (gin_play_view_get_game (view), gin_play_view_get_focused_card (view));
}

static void
read_suit (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  gin_hand_reading_say_suit (gin_play_view_get_game (view), gin_play_view_get_focused_card (view));
}

static void
read_chat (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  gin_chat_recall (gin_play_view_get_chat (view));
}

static void
tell_options (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  g_autofree char *text =
      gin_key_help_describe (gin_play_view_get_game (view), gin_keymap_name_action);

  gin_game_answer (gin_play_view_get_game (view), text);
}

void
gin_reading_actions_add (GActionMap *actions, GinPlayView *view)
{
  static const GActionEntry entries[] = {
    { "hint", hint },           { "odds", odds },
    { "read", read_out, "s" },  { "read-rank", read_rank },
    { "read-suit", read_suit }, { "read-chat", read_chat },
    { "recall", recall, "i" },  { "options", tell_options },
  };

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), view);
}
