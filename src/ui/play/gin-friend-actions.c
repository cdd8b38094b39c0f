#include "ui/play/gin-friend-actions.h"

#include "ui/base/gin-dialogs.h"
#include "ui/base/gin-widgets.h"

#include <glib/gi18n.h>

static GinSharedTable *
table_of (GinPlayView *view)
{
  return gin_game_get_shared_table (gin_play_view_get_game (view));
}

static void
copy_invitation (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  g_autofree char *message = gin_shared_table_write_invitation (table_of (view));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (view), message);
  gin_game_answer (gin_play_view_get_game (view), _ ("The invitation is copied."));
}

static void
spell_invitation (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  gin_shared_table_spell_invitation (table_of (view));
  gin_play_view_show_spelling (view);
}

static void
show_invitation (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  gin_play_view_show_lobby (view);
}

static void
on_response (GinPlayView *view, const char *response)
{
  GinGame *game = gin_play_view_get_game (view);
  const GinMove move = gin_move (GIN_MOVE_RESIGN, gin_game_get_view (game)->seat, GIN_NO_CARD);

  if (table_of (view) == NULL)
    return;
  if (g_str_equal (response, "resign"))
    gin_game_play (game, &move);
  else if (g_str_equal (response, "stop"))
    gtk_widget_activate_action (GTK_WIDGET (view), "win.stop-for-now", NULL);
  else if (g_str_equal (response, "quit"))
    gin_shared_table_hand_over (table_of (view), move.seat);
  else if (g_str_equal (response, "leave"))
    gin_shared_table_leave (table_of (view));
}

static void
resign (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  GinGame *game = gin_play_view_get_game (view);
  const GinTable *table = &gin_game_get_view (game)->table;
  const GinAlert alert = {
    _ ("Resign?"),
    table->rules.players == GIN_MIN_SEATS
        ? _ ("Your friend wins the match. If you stop for now instead, you can go on later.")
        : _ ("The match ends for everyone, and your leading opponent wins it. If you stop for now "
             "instead, you can go on later."),
    { { "cancel", _ ("_Keep Playing") },
      { "stop", _ ("Stop for _Now") },
      { "resign", _ ("_Resign"), ADW_RESPONSE_DESTRUCTIVE } },
  };
  const GinAlert quit_alert = {
    _ ("Give Up Your Seat?"),
    _ ("The computer takes your seat, the others play on, and it counts as your loss. If you stop "
       "for now instead, you can go on later."),
    { { "cancel", _ ("_Keep Playing") },
      { "stop", _ ("Stop for _Now") },
      { "quit", _ ("_Give Up Seat"), ADW_RESPONSE_DESTRUCTIVE } },
  };
  const bool can_quit = gin_seats_has (gin_shared_table_find_replaceable (table_of (view)),
                                       gin_game_get_view (game)->seat);

  if (table->hand_number == 0 || table->phase == GIN_PHASE_MATCH_OVER)
    gin_game_answer (game, _ ("There is no match to resign."));
  else
    gin_alert_present (view, can_quit ? &quit_alert : &alert, G_CALLBACK (on_response));
}

static void
leave (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  const GinAlert alert = {
    _ ("Leave This Table?"),
    _ ("You can leave once the match has waited ten minutes for your friend. It ends unfinished, "
       "with no winner. If you stop for now instead, you can go on later."),
    { { "cancel", _ ("_Stay") },
      { "stop", _ ("Stop for _Now") },
      { "leave", _ ("_Leave Table"), ADW_RESPONSE_DESTRUCTIVE } },
  };

  gin_alert_present (view, &alert, G_CALLBACK (on_response));
}

void
gin_friend_actions_add (GActionMap *actions, GinPlayView *view)
{
  static const GActionEntry entries[] = {

    { "copy-invitation", copy_invitation },
    { "spell-invitation", spell_invitation },
    { "invitation", show_invitation },
    { "resign", resign },
    { "leave", leave },
  };

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), view);
  for (size_t i = 0; i < G_N_ELEMENTS (entries); i++)
    gin_bind (gin_play_view_get_game (view), "shared",
              g_action_map_lookup_action (actions, entries[i].name), "enabled");
}
