#include "ui/play/gin-reading-actions.h"

#include "model/game/gin-key-help.h"
#include "ui/keys/gin-keymap.h"

#include <glib/gi18n.h>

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

/* Takes @text. */
static void
answer (GinPlayView *view, char *text)
{
  gin_game_answer (gin_play_view_get_game (view), text);
  g_free (text);
}

static void
read_rank (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  const GinCard card = gin_play_view_get_focused_card (view);

  answer (view, card != GIN_NO_CARD ? gin_narrator_held_of_rank (
                    gin_game_get_view (gin_play_view_get_game (view)), gin_card_rank (card))
                                    : g_strdup (_ ("Go to a card in your hand first.")));
}

/* The focused card's suit; or, straight after reading one, the next. */
static void
read_suit (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  GinGame *game = gin_play_view_get_game (view);
  const GinCard card = gin_play_view_get_focused_card (view);
  GinSuit chosen = card != GIN_NO_CARD ? gin_card_suit (card) : GIN_CLUBS;

  for (GinSuit suit = 0; suit < GIN_N_SUITS; suit++)
    {
      g_autofree char *text = gin_narrator_held_of_suit (gin_game_get_view (game), suit);

      if (g_str_equal (text, gin_log_get_latest (gin_game_get_log (game))))
        chosen = (suit + 1) % GIN_N_SUITS;
    }
  answer (view, gin_narrator_held_of_suit (gin_game_get_view (game), chosen));
}

static void
read_chat (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  gin_chat_recall (gin_play_view_get_chat (view));
}

static void
tell_options (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  answer (view, gin_key_help_describe (gin_play_view_get_game (view), gin_keymap_name_action));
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
