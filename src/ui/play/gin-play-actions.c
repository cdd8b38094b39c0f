#include "ui/play/gin-play-actions.h"

#include "engine/gin-referee.h"
#include "ui/base/gin-announcer.h"
#include "ui/base/gin-dialogs.h"
#include "ui/panels/gin-tracker-dialog.h"
#include "ui/play/gin-friend-actions.h"
#include "ui/play/gin-melding-actions.h"

#include <glib/gi18n.h>

static void
play (GinPlayView *view, GinMoveType type, GinCard card)
{
  GinGame *game = gin_play_view_get_game (view);
  const GinMove move = gin_move (type, gin_game_get_view (game)->seat, card);

  /* A move made behind a page could not be seen. */
  if (!gin_play_view_shows_table (view) && gin_view_may (gin_game_get_view (game), type))
    gin_play_view_route (view, GIN_SPOT_HAND);
  gin_game_play (game, &move);
}

static void
draw (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  play (view, GIN_MOVE_DRAW, GIN_NO_CARD);
}

static void
take (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  play (view, GIN_MOVE_TAKE, GIN_NO_CARD);
}

static void
take_card (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  const GinView *seen = gin_game_get_view (gin_play_view_get_game (view));
  const GinMove move = gin_move (GIN_MOVE_TAKE, seen->seat, g_variant_get_byte (parameter));

  /* The card that has the focus is about to leave the spread pile. */
  if (move.card != GIN_NO_CARD
      && gin_referee_check (&seen->table, seen->hand, &move) == GIN_ALLOWED)
    gin_play_view_route (view, GIN_SPOT_HAND);
  play (view, move.type, move.card);
}

static void
pass (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  play (view, GIN_MOVE_PASS, GIN_NO_CARD);
}

static void
confirm_knock (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  GinGame *game = gin_play_view_get_game (view);
  const GinMove move = gin_knock_model_get_move (gin_game_get_knock (game));

  gin_game_play (game, &move);
}

static void
knock (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  GinGame *game = gin_play_view_get_game (view);

  if (gin_game_get_view (game)->table.rules.variant->open_melds)
    gin_melding_show_offers (view);
  else if (gin_game_offer_knock (game))
    gin_play_view_show_knock (view);
}

static void
on_response (GinPlayView *view, const char *response)
{
  if (g_str_equal (response, "play"))
    gin_game_confirm (gin_play_view_get_game (view));
  else if (g_str_equal (response, "gin") && gin_game_offer_knock (gin_play_view_get_game (view)))
    confirm_knock (NULL, NULL, view);
}

static void
on_asked (GtkWidget *view, GinQuestion question, const char *move)
{
  const GinAlert about_gin = {
    .heading = _ ("Throw Away Gin?"),
    .body = _ ("You can go gin now. A plain discard does not end the hand."),
    .responses = { { "cancel", _ ("_Cancel") },
                   { "play", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
                   { "gin", _ ("Go _Gin"), ADW_RESPONSE_SUGGESTED } },
    .default_id = "gin",
  };
  const GinAlert about_move = {
    .heading = _ ("Make This Move?"),
    .body = move,
    .responses = { { "cancel", _ ("_Cancel") }, { "play", _ ("_Play"), ADW_RESPONSE_SUGGESTED } },
    .default_id = "play",
  };

  gin_alert_present (view, question == GIN_QUESTION_THROW_AWAY_GIN ? &about_gin : &about_move,
                     G_CALLBACK (on_response));
}

static void
discard (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  play (view, GIN_MOVE_DISCARD, g_variant_get_byte (parameter));
}

static void
next_hand (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  gin_game_next_hand (gin_play_view_get_game (view));
}

static void
step (GinPlayView *view, GinUndoDirection direction)
{
  GinGame *game = gin_play_view_get_game (view);

  /* Once a hand is over, the news itself brings the table back. */
  if (!gin_play_view_shows_table (view) && gin_game_get_view (game)->table.to_move != GIN_NO_SEAT
      && gin_session_undo (gin_game_get_session (game), direction, true) == GIN_UNDO_ALLOWED)
    gin_play_view_route_to_card (view, GIN_NO_CARD);
  gin_game_undo (game, direction);
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  step (view, GIN_UNDO);
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  step (view, GIN_REDO);
}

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
track (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  GinGame *game = gin_play_view_get_game (view);

  if (!gin_dialog_is_open (ADW_APPLICATION_WINDOW (gtk_widget_get_root (view)))
      && gin_coach_offer_tracker (gin_play_view_get_coach (view)))
    gin_tracker_dialog_present (view, game, gin_play_view_get_focused_card (view));
}

static void
read_out (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  const GinReadout readout = gin_readout_find (g_variant_get_string (parameter, NULL));

  g_return_if_fail (readout != GIN_N_READOUTS);
  gin_game_read (gin_play_view_get_game (view), readout);
}

static void
recall (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  gin_game_recall (gin_play_view_get_game (view), g_variant_get_int32 (parameter));
}

static void
answer (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  gin_game_answer (gin_play_view_get_game (view), g_variant_get_string (parameter, NULL));
}

/* A route is worth nothing unless the focus that it moves can be seen, even after a click. */
static void
show_focus (GtkWidget *view)
{
  gtk_widget_add_css_class (GTK_WIDGET (gtk_widget_get_root (view)), "keyboard");
}

/* Actions name their targets, since the keys that a player has changed are stored by action. */
static guint
find_name (GVariant *parameter, const char *const *names)
{
  guint i = 0;

  while (names[i] != NULL && !g_str_equal (names[i], g_variant_get_string (parameter, NULL)))
    i++;
  return i;
}

static void
route (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  static const char *const names[GIN_N_SPOTS + 1] = { [GIN_SPOT_HAND] = "hand",
                                                      [GIN_SPOT_STOCK] = "stock",
                                                      [GIN_SPOT_DISCARDS] = "discards",
                                                      [GIN_SPOT_PASS] = "pass" };

  show_focus (view);
  gin_play_view_route (view, find_name (parameter, names));
}

static void
route_to_card (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  show_focus (view);
  gin_play_view_route_to_card (view, g_variant_get_byte (parameter));
}

/* The position of the next card of that @rank after @from, going round; or -1. */
static int
find_rank (GinCardList *hand, int rank, int from)
{
  const int count = (int) g_list_model_get_n_items (G_LIST_MODEL (hand));

  for (int step = 1; step <= count; step++)
    if (gin_card_rank (gin_card_list_get_card (hand, (from + step) % count)) == rank)
      return (from + step) % count;
  return -1;
}

static void
jump (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  GinGame *game = gin_play_view_get_game (view);
  GinCardList *hand = gin_seat_model_get_cards (gin_game_get_own_seat (game));
  const int from = gin_card_list_find (hand, gin_play_view_get_focused_card (view));
  const int to = find_rank (hand, g_variant_get_int32 (parameter), from);

  if (to < 0)
    {
      g_autofree char *text = gin_narrator_no_such_rank (g_variant_get_int32 (parameter));

      gin_game_answer (game, text);
      return;
    }

  g_autoptr (GinCardItem) item = g_list_model_get_item (G_LIST_MODEL (hand), (guint) to);

  show_focus (view);
  if (to == from)
    gin_announce (view, gin_card_item_get_look (item).label);
  else
    gin_play_view_route_to_card (view, gin_card_list_get_card (hand, to));
}

static void
visit (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  static const char *const names[GIN_N_PANELS + 1] = { [GIN_PANEL_PLAYS] = "plays",
                                                       [GIN_PANEL_FIT] = "fit",
                                                       [GIN_PANEL_REHEARSAL] = "rehearsal",
                                                       [GIN_PANEL_LOG] = "log",
                                                       [GIN_PANEL_CHAT] = "chat" };

  gin_play_view_visit (view, find_name (parameter, names));
}

static void
back (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  gin_play_view_go_back (view);
}

static void
escape (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  if (!gin_melding_drop_selection (view))
    gin_play_view_go_back (view);
}

static void
summary (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  gin_play_view_show_summary (view);
}

static void
sheet (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  gin_play_view_show_sheet (view);
}

void
gin_play_actions_install (GtkWidget *scope, GinPlayView *view)
{
  static const GActionEntry entries[] = {
    { "draw", draw },           { "take", take },
    { "pass", pass },           { "discard", discard, "y" },
    { "knock", knock },         { "confirm-knock", confirm_knock },
    { "next-hand", next_hand }, { "read", read_out, "s" },
    { "recall", recall, "i" },  { "answer", answer, "s" },
    { "route", route, "s" },    { "route-to-card", route_to_card, "y" },
    { "visit", visit, "s" },    { "back", back },
    { "undo", undo },           { "redo", redo },
    { "escape", escape },       { "take-card", take_card, "y" },
    { "summary", summary },     { "sheet", sheet },
    { "hint", hint },           { "tracker", track },
    { "jump", jump, "i" },      { "odds", odds },
  };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (group), entries, G_N_ELEMENTS (entries), view);
  gin_friend_actions_add (G_ACTION_MAP (group), view);
  gin_melding_actions_add (G_ACTION_MAP (group), view);
  gtk_widget_insert_action_group (scope, "play", G_ACTION_GROUP (group));
  g_signal_connect_object (gin_play_view_get_game (view), "asked", G_CALLBACK (on_asked), view,
                           G_CONNECT_SWAPPED);
}
