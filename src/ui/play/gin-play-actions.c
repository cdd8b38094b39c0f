#include "ui/play/gin-play-actions.h"

#include "engine/gin-referee.h"
#include "model/game/gin-hand-reading.h"
#include "ui/base/gin-announcer.h"
#include "ui/base/gin-dialogs.h"
#include "ui/base/gin-screen-reader.h"
#include "ui/play/gin-friend-actions.h"
#include "ui/play/gin-melding-actions.h"
#include "ui/play/gin-question-dialog.h"
#include "ui/play/gin-reading-actions.h"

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

  /* The card that has the focus is about to leave the spread pile. With a screen reader the news
   * takes the focus. */
  if (move.card != GIN_NO_CARD && !gin_screen_reader_is_running ()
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
knock_now (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  gin_selection_knock (gin_play_view_get_selection (view));
}

static void
go_out (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  if (!gin_play_view_shows_table (view))
    gin_play_view_route (view, GIN_SPOT_HAND);
  gin_game_go_out (gin_play_view_get_game (view));
}

static void
hand_over (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  gin_game_hand_over (gin_play_view_get_game (view));
}

static void
on_asked (GinPlayView *view, GinQuestion question, const char *move)
{
  gin_play_view_refocus (view);
  gin_question_dialog_present (view, gin_question_for_move (question, move));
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
track (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  gin_play_view_toggle_tracker (view);
}

static void
refocus (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  gin_play_view_refocus (view);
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

static void
jump (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  /* From the line, the card under it has not been heard just now. */
  const GinCard from =
      gin_play_view_focus_is_on_card (view) ? gin_play_view_get_focused_card (view) : GIN_NO_CARD;
  const GinCard to = gin_hand_reading_find_rank (gin_play_view_get_game (view),
                                                 g_variant_get_int32 (parameter), from);

  if (to == GIN_NO_CARD)
    return;
  show_focus (view);
  if (to == from)
    gin_play_view_route (view, GIN_SPOT_HAND); /* which says it again */
  else
    gin_play_view_route_to_card (view, to);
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
    { "draw", draw },
    { "take", take },
    { "take-card", take_card, "y" },
    { "pass", pass },
    { "discard", discard, "y" },
    { "knock", knock },
    { "knock-now", knock_now },
    { "confirm-knock", confirm_knock },
    { "go-out", go_out },
    { "hand-over", hand_over },
    { "next-hand", next_hand },
    { "undo", undo },
    { "redo", redo },
    { "route", route, "s" },
    { "route-to-card", route_to_card, "y" },
    { "jump", jump, "i" },
    { "visit", visit, "s" },
    { "tracker", track },
    { "back", back },
    { "refocus", refocus },
    { "escape", escape },
    { "summary", summary },
    { "sheet", sheet },
  };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (group), entries, G_N_ELEMENTS (entries), view);
  gin_friend_actions_add (G_ACTION_MAP (group), view);
  gin_melding_actions_add (G_ACTION_MAP (group), view);
  gin_reading_actions_add (G_ACTION_MAP (group), view);
  gtk_widget_insert_action_group (scope, "play", G_ACTION_GROUP (group));
  g_signal_connect_object (gin_play_view_get_game (view), "asked", G_CALLBACK (on_asked), view,
                           G_CONNECT_SWAPPED);
}
