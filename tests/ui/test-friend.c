/* The window at a table on loopback, with a friend who has a game but no window. */
#include "model/game/gin-chat.h"
#include "model/online/gin-remote-session.h"
#include "model/online/gin-seating.h"
#include "model/online/gin-table-news.h"
#include "server/gin-server.h"
#include "store/gin-friends.h"
#include "support/gin-test-saves.h"
#include "support/gin-test-window.h"

typedef struct
{
  GinTestWindow own;
  GinGame *friend;
  GinChat *friend_chat;
  GinSavedSeats *friend_saved_seats;
  GinServer *server;
  GinServerConfig config;
} Fixture;

static const GinView *
own_view (const Fixture *f)
{
  return gin_game_get_view (f->own.game);
}

static const char *
log_of (GinGame *game)
{
  return gin_test_rows_text (gin_test_part (gin_game_get_log (game), "rows"));
}

#define wait_for_log(game, text) gin_test_wait_until (strstr (log_of (game), text) != NULL)

static void
start_server (Fixture *f)
{
  f->server = gin_server_start (&f->config, NULL);
  f->config.port = gin_server_get_port (f->server);
}

static void
set_up (Fixture *f, gconstpointer data)
{
  gin_test_window_open (&f->own);
  gin_test_window_play (&f->own, GIN_TEST_START);
  g_settings_set_string (f->own.settings, "name", "Kim");

  g_autofree char *folder =
      g_build_filename (gin_saved_seats_get_folder (f->own.services->saved_seats), "friend", NULL);

  f->friend_saved_seats = gin_saved_seats_new (folder);
  f->friend = gin_game_new ();
  f->friend_chat = gin_chat_new (f->friend);
  f->config =
      (GinServerConfig){ "127.0.0.1", 0,    gin_saved_seats_get_folder (f->friend_saved_seats),
                         "server.db", NULL, 2 };
  start_server (f);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  gin_test_window_close (&f->own);
  g_object_unref (f->friend_chat);
  g_object_unref (f->friend);
  g_clear_pointer (&f->server, gin_server_stop);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  g_object_unref (f->friend_saved_seats);
}

static void
seat_friend (Fixture *f, GinSavedSeat seat, const GinTablePlan *plan)
{
  g_autoptr (GinSession) session =
      GIN_SESSION (gin_remote_session_new (f->friend_saved_seats, &seat, plan, NULL));

  gin_game_set_session (f->friend, session);
  gin_test_wait_until (gin_remote_session_get_saved_seat (GIN_REMOTE_SESSION (session))->seated);
}

static GinInvitation
friend_hosts (Fixture *f)
{
  const GinRules gin = gin_rules_standard (NULL);
  const GinTablePlan plan = { gin_rules_preset (&gin, GIN_PRESET_TRADITIONAL) };

  seat_friend (f, gin_seating_host (&(GinAddress){ "127.0.0.1", f->config.port }, "<i>Lee"), &plan);
  return *gin_shared_table_get_invitation (gin_game_get_shared_table (f->friend));
}

static void
wait_for_deal (Fixture *f)
{
  gin_test_wait_until (gin_game_get_shared_table (f->own.game) != NULL
                       && own_view (f)->table.to_move != GIN_NO_SEAT
                       && gin_game_get_view (f->friend)->table.to_move != GIN_NO_SEAT);
  gin_test_press (&f->own, "Home");
}

static void
join_friend (Fixture *f)
{
  const GinInvitation table = friend_hosts (f);
  g_autofree char *link = gin_invitation_format (&table);

  gin_match_opener_join (f->own.opener, link);
  gin_test_wait_for ("<i>Lee is hosting. Gin Rummy to 500.");
  gin_test_click (&f->own, "_Take a Seat");
  wait_for_deal (f);
}

static void
invite_friend (Fixture *f)
{
  gin_test_click (&f->own, "_Invite");
  gin_test_wait_for ("Send your friend this invitation.");
  seat_friend (
      f,
      gin_seating_join (f->friend_saved_seats,
                        gin_shared_table_get_invitation (gin_game_get_shared_table (f->own.game)),
                        "Lee"),
      NULL);
  wait_for_deal (f);
}

static void
host_friend (Fixture *f)
{
  gin_test_click (&f->own, "Play a _Friend");
  invite_friend (f);
}

static void
play_one_move (Fixture *f)
{
  GinGame *mover = own_view (f)->table.to_move == own_view (f)->seat ? f->own.game : f->friend;
  const guint before = gin_session_count_events (gin_game_get_session (mover));
  const GinMove move = gin_bot_choose (GIN_LEVEL_EASY, gin_game_get_view (mover), 0);

  g_assert_true (gin_game_play (mover, &move));
  gin_test_wait_until (gin_session_count_events (gin_game_get_session (f->own.game)) > before
                       && gin_session_count_events (gin_game_get_session (f->friend)) > before);
}

static void
finish_hand (Fixture *f)
{
  while (own_view (f)->table.to_move != GIN_NO_SEAT)
    play_one_move (f);
}

static void
ask_to_leave (Fixture *f, const char *answer)
{
  gtk_widget_activate_action (GTK_WIDGET (f->own.window), "play.leave", NULL);
  gin_test_click (&f->own, answer);
}

static void
stop_for_now (Fixture *f)
{
  ask_to_leave (f, "Stop for _Now");
  gin_test_wait_until (gin_game_get_shared_table (f->own.game) == NULL
                       && gin_test_find ("Leave This Table?") == NULL);
}

static void
host_three (Fixture *f)
{
  gin_test_click (&f->own, "Play a _Friend");
  gin_test_click (&f->own, "Rummy");
  gin_test_click (&f->own, "Three");
  gin_test_click (&f->own, "Easy bot");
  invite_friend (f);
}

static void
test_a_friend_and_a_bot_share_a_rummy_table (Fixture *f, gconstpointer data)
{
  const GinTable *table = &own_view (f)->table;

  host_three (f);
  wait_for_log (f->friend, "At the table with you: Kim and West.");
  gin_test_wait_for ("Easy bot");
  gin_test_wait_for ("Connected");
  while (table->discards < 3 && table->to_move != GIN_NO_SEAT)
    {
      gin_test_wait_until (table->to_move != 1
                           && gin_game_get_view (f->friend)->table.to_move == table->to_move);
      if (table->to_move != GIN_NO_SEAT)
        play_one_move (f);
    }
  wait_for_log (f->own.game, "West ");
}

static void
test_the_host_can_allow_hints (Fixture *f, gconstpointer data)
{
  GinMatchStore *match_store = f->own.services->match_store;
  const GinMove resign = gin_move (GIN_MOVE_RESIGN, 1, GIN_NO_CARD);

  gin_test_click (&f->own, "Play a _Friend");
  gin_test_click (&f->own, "Allow hints and the card tracker");
  invite_friend (f);
  g_assert_cmpint (gin_session_get_terms (gin_game_get_session (f->friend)).coaching, ==,
                   GIN_COACHING_HINTS);
  const GinMove pass = gin_move (GIN_MOVE_PASS, 1, GIN_NO_CARD);

  if (own_view (f)->table.to_move == pass.seat)
    gin_game_play (f->friend, &pass);
  gin_test_wait_until (own_view (f)->table.to_move == own_view (f)->seat);
  gin_test_press (&f->own, "h");
  wait_for_log (f->own.game, "Hint: ");
  gin_test_press (&f->own, "i");
  wait_for_log (f->own.game, "A stock card would leave deadwood");
  gin_game_play (f->friend, &resign);
  gin_test_wait_until (gin_match_store_count (match_store, GIN_MATCHES_FINISHED) == 1);

  g_autoptr (GArray) finished = gin_match_store_list (match_store, GIN_MATCHES_FINISHED, 0, 1);

  g_assert_true (g_array_index (finished, GinSaveInfo, 0).assisted);
}

static void
test_a_finished_match_goes_into_the_history (Fixture *f, gconstpointer data)
{
  GinMatchStore *match_store = f->own.services->match_store;
  const GinMove resign = gin_move (GIN_MOVE_RESIGN, 0, GIN_NO_CARD);
  g_auto (GinSave) save = { 0 };

  join_friend (f);
  gin_test_press (&f->own, "ctrl+z");
  wait_for_log (f->own.game, "A move can’t be taken back online.");
  gin_test_press (&f->own, "h x");
  wait_for_log (f->own.game, "This table plays without hints and the card tracker.");
  g_assert_null (gin_test_find ("All cards."));
  g_assert_false (gin_game_get_narrator (f->own.game).odds);
  finish_hand (f);
  gin_test_press (&f->own, "shift+v");
  wait_for_log (f->own.game, "the review waits until the match is over.");
  gin_game_next_hand (f->friend);
  gin_game_next_hand (f->own.game);
  wait_for_deal (f);
  gin_game_play (f->friend, &resign);
  gin_test_wait_until (gin_match_store_count (match_store, GIN_MATCHES_FINISHED) == 1);

  g_autoptr (GArray) finished = gin_match_store_list (match_store, GIN_MATCHES_FINISHED, 0, 1);

  g_assert_true (
      gin_match_store_get (match_store, &g_array_index (finished, GinSaveInfo, 0).id, &save));
  g_assert_cmpint (save.info.stats.verdict, ==, GIN_WON);
  g_assert_cmpint (save.info.stats.hands, ==, 1);
  g_assert_false (save.info.assisted);
  g_assert_cmpstr (save.info.names[0].text, ==, "<i>Lee");
  gin_assert_contains (save.record, "\nhand 1 ");
  g_assert_true (g_str_has_suffix (save.record, "\n1 resign\n"));
  gin_test_press (&f->own, "shift+v");
  gin_test_wait_for ("The whole match");
  gin_test_wait_until (gin_test_find ("The expert is looking") == NULL);
}

static void
test_the_summary_waits_for_its_reader (Fixture *f, gconstpointer data)
{
  join_friend (f);
  finish_hand (f);
  gin_game_next_hand (f->friend);
  wait_for_log (f->friend, "Waiting for Kim to be ready.");
  gin_test_press (&f->own, "End");
  gin_assert_focus (&f->own, "The shuffle was checked, and was fair.");
  g_assert_cmpint (own_view (f)->table.hand_number, ==, 1);
  gin_test_press (&f->own, "n");
  gin_test_wait_until (own_view (f)->table.hand_number == 2);
}

static void
test_chat_keeps_the_focus_and_makes_no_move (Fixture *f, gconstpointer data)
{
  join_friend (f);
  gin_test_press (&f->own, "Right Right");

  const GtkWidget *card = gtk_window_get_focus (f->own.window);

  gin_chat_send (f->friend_chat, "<b>%s</b>");
  wait_for_log (f->own.game, "<i>Lee says: <b>%s</b>\n");
  g_assert_true (gtk_window_get_focus (f->own.window) == card);
  gin_test_press (&f->own, "slash p d s Return Escape");
  wait_for_log (f->friend, "Kim says: pds\n");
  g_assert_true (gtk_window_get_focus (f->own.window) == card);
  g_assert_cmpuint (gin_session_count_events (gin_game_get_session (f->own.game)), ==, 1);

  gin_test_click (&f->own, "Mute");
  gin_chat_send (f->friend_chat, "Unheard");
  gin_test_press (&f->own, "slash");
  finish_hand (f);
  g_assert_true (GTK_IS_EDITABLE (gtk_window_get_focus (f->own.window)));
  g_assert_null (strstr (log_of (f->own.game), "Unheard"));
}

static void
test_resign_and_rematch (Fixture *f, gconstpointer data)
{
  join_friend (f);

  const GtkWidget *card = gtk_window_get_focus (f->own.window);

  gin_game_play (f->friend, &(GinMove){ GIN_MOVE_RESIGN, 0, GIN_NO_CARD });
  wait_for_log (f->own.game, "<i>Lee resigns. You win the match!");
  g_assert_true (gtk_window_get_focus (f->own.window) == card);
  gin_test_click (&f->own, "Rematch");
  wait_for_log (f->friend, "Kim would like a rematch.");
  gin_game_rematch (f->friend);
  wait_for_deal (f);

  gtk_widget_activate_action (GTK_WIDGET (f->own.window), "play.resign", NULL);
  gin_test_click (&f->own, "_Resign");
  wait_for_log (f->friend, "Kim resigns. You win the match!");
}

static void
test_a_move_during_a_drop_is_refused_aloud (Fixture *f, gconstpointer data)
{
  join_friend (f);
  g_clear_pointer (&f->server, gin_server_stop);
  wait_for_log (f->own.game, "The host has closed the table for now.");
  wait_for_log (f->friend, "Reconnecting; nothing is lost.");
  gin_test_wait_for ("The host has closed the table for now.");
  gin_test_press (&f->own, "p");
  gin_assert_contains (gin_log_get_latest (gin_game_get_log (f->own.game)), "that was not sent.");
  start_server (f);
  wait_for_log (f->own.game, "Connected again.");
  wait_for_log (f->friend, "Connected again.");
  finish_hand (f);
}

static void
test_hosting_stops_and_continues (Fixture *f, gconstpointer data)
{
  host_friend (f);
  play_one_move (f);

  const GinView before = *own_view (f);

  stop_for_now (f);
  wait_for_log (f->friend, "The host has closed the table for now.");
  gin_test_press (&f->own, "ctrl+f");
  gin_test_click (&f->own, "Continue with Lee");
  wait_for_log (f->friend, "Connected again.");
  gin_test_wait_until (gin_game_get_shared_table (f->own.game) != NULL
                       && own_view (f)->turn_count == before.turn_count
                       && own_view (f)->hand == before.hand);
  finish_hand (f);
}

/* The tests host on loopback, where no router is looked for. */
static void
test_the_internet_is_off_until_asked_for (Fixture *f, gconstpointer data)
{
  gin_test_click (&f->own, "Play a _Friend");
  g_assert_false (gtk_check_button_get_active (
      GTK_CHECK_BUTTON (gin_test_wait_for ("Let a friend join over the internet"))));
  gin_test_click (&f->own, "Let a friend join over the internet");
  invite_friend (f);
  wait_for_log (f->own.game, "Your router did not answer");
  g_assert_true (gin_address_is_pinned (
      &gin_shared_table_get_invitation (gin_game_get_shared_table (f->friend))->server));
  play_one_move (f);

  stop_for_now (f);
  wait_for_log (f->friend, "The host has closed the table for now.");
  gin_test_press (&f->own, "ctrl+f");
  gin_test_click (&f->own, "Continue with Lee");
  wait_for_log (f->friend, "Connected again.");
  wait_for_deal (f);
  play_one_move (f);
}

static void
test_tab_gets_past_an_empty_log (Fixture *f, gconstpointer data)
{
  gin_test_click (&f->own, "Play a _Friend");
  gin_test_click (&f->own, "_Invite");
  gin_test_wait_for ("Send your friend this invitation.");
  gin_test_wait_until (gtk_window_is_active (f->own.window));
  g_assert_cmpstr (log_of (f->own.game), ==, "");
  gin_test_press (&f->own, "Tab Tab Tab Tab");
  g_assert_true (GTK_IS_TEXT (gtk_window_get_focus (f->own.window)));
}

/* Returns when it is the friend's turn. A bot's first move could end the hand instead. */
static void
pass_the_turn (Fixture *f)
{
  const GinSeat seat = own_view (f)->seat;

  if (own_view (f)->table.to_move == seat)
    g_assert_true (gin_game_play (f->own.game, &(GinMove){ GIN_MOVE_PASS, seat, GIN_NO_CARD }));
  gin_test_wait_until (own_view (f)->table.to_move != seat
                       && gin_game_get_view (f->friend)->table.to_move != seat);
}

static void
test_leaving_must_wait_but_stopping_need_not (Fixture *f, gconstpointer data)
{
  join_friend (f);
  pass_the_turn (f);
  gin_shared_table_set_away (gin_game_get_shared_table (f->friend), true);
  wait_for_log (f->own.game, "<i>Lee is away.");
  ask_to_leave (f, "_Leave Table");
  wait_for_log (f->own.game, "You can leave in 10 minutes");
  gin_shared_table_leave (gin_game_get_shared_table (f->friend));
  wait_for_log (f->friend, "The table is not waiting for anyone else.");

  gin_test_wait_until (gin_test_find ("Leave This Table?") == NULL);
  stop_for_now (f);
  gin_test_press (&f->own, "ctrl+m");
  gin_test_click (&f->own, "Gin Rummy with <i>Lee");
  gin_test_click (&f->own, "_Continue");
  wait_for_deal (f);
  play_one_move (f);
}

static void
test_deleting_statistics_leaves_no_name_or_chat (Fixture *f, gconstpointer data)
{
  static const char *const traces[] = { "Unusual name", "Unusual words" };
  const char *folder = gin_saved_seats_get_folder (f->own.services->saved_seats);

  gin_test_click (&f->own, "Play a _Friend");
  gin_test_click (&f->own, "_Invite");
  gin_test_wait_for ("Send your friend this invitation.");

  GinSession *session = gin_game_get_session (f->own.game);

  seat_friend (f,
               gin_seating_join (f->friend_saved_seats,
                                 gin_shared_table_get_invitation (GIN_SHARED_TABLE (session)),
                                 traces[0]),
               NULL);
  wait_for_deal (f);
  gin_chat_send (f->friend_chat, traces[1]);
  gin_game_play (f->friend, &(GinMove){ GIN_MOVE_RESIGN, 1, GIN_NO_CARD });
  wait_for_log (f->own.game, "resigns.");
  gin_test_wait_until (!gin_remote_session_is_settling (GIN_REMOTE_SESSION (session)));
  g_assert_true (gin_test_files_hold (folder, traces[0])
                 && gin_test_files_hold (folder, traces[1]));

  gin_test_press (&f->own, "ctrl+t");
  gin_test_click (&f->own, "_Delete Statistics…");
  gin_test_wait_for ("Delete All Statistics?");
  gin_test_click (&f->own, "_Delete");
  gin_test_wait_for ("No finished matches yet.");
  g_assert_false (gin_test_files_hold (folder, traces[0])
                  || gin_test_files_hold (folder, traces[1]));
}

static void
keep_call (GinCall *kept, GinRemoteSession *session, GinCall call)
{
  *kept = call;
}

static void
test_a_table_stays_open_behind_another_match (Fixture *f, gconstpointer data)
{
  GinOpenTables *tables = gin_match_switcher_get_tables (f->own.switcher);
  const GinView *friends = gin_game_get_view (f->friend);
  GinCall call = GIN_CALL_NONE;

  host_friend (f);
  pass_the_turn (f);
  gin_test_click (&f->own, "_New Game");
  gin_test_click (&f->own, "_Start");
  wait_for_log (f->friend, "Kim is away.");
  g_assert_null (gin_game_get_shared_table (f->own.game));

  g_signal_connect_swapped (tables, "called", G_CALLBACK (keep_call), &call);
  gin_chat_send (f->friend_chat, "Still there?");
  gin_test_wait_until (call == GIN_CALL_CHAT);
  g_assert_true (gin_game_play (f->friend, &(GinMove){ GIN_MOVE_PASS, 1, GIN_NO_CARD }));
  gin_test_wait_until (call == GIN_CALL_TURN && friends->table.to_move == 0);
  gin_game_play (f->friend, &(GinMove){ GIN_MOVE_RESIGN, 1, GIN_NO_CARD });
  gin_test_wait_until (call == GIN_CALL_MATCH_OVER && friends->table.phase == GIN_PHASE_MATCH_OVER);
  gin_game_rematch (f->friend);
  gin_test_wait_until (call == GIN_CALL_REMATCH);
  g_signal_handlers_disconnect_by_data (tables, &call);
}

static void
test_matches_says_whose_turn_it_is (Fixture *f, gconstpointer data)
{
  join_friend (f);
  pass_the_turn (f);
  gin_test_window_play (&f->own, GIN_TEST_START);
  gin_test_press (&f->own, "ctrl+m");
  gin_test_click (&f->own, "Gin Rummy with <i>Lee");
  gin_test_wait_for ("Gin Rummy with <i>Lee. 0 to 0. Not your turn.");
  gin_test_click (&f->own, "_Continue");
  wait_for_deal (f);
  play_one_move (f);
}

static void
test_a_friend_is_played_again_and_forgotten (Fixture *f, gconstpointer data)
{
  GinSavedSeats *saved_seats = f->own.services->saved_seats;

  host_friend (f);
  gin_game_play (f->friend, &(GinMove){ GIN_MOVE_RESIGN, 1, GIN_NO_CARD });
  wait_for_log (f->own.game, "resigns.");
  gin_test_click (&f->own, "Play a _Friend");
  gin_test_click (&f->own, "Lee. You have won 1 and lost 0.");
  gin_test_wait_until (own_view (f)->table.phase != GIN_PHASE_MATCH_OVER);

  g_autoptr (GArray) friends = gin_friends_list (saved_seats);
  GinInvitation table = *gin_shared_table_get_invitation (gin_game_get_shared_table (f->own.game));

  table.code = gin_friend_get_code (&g_array_index (friends, GinFriend, 0), 0);
  seat_friend (f, gin_seating_join (f->friend_saved_seats, &table, "Lee"), NULL);
  wait_for_deal (f);

  gin_test_click (&f->own, "Play a _Friend");
  gin_test_click (&f->own, "Forget Lee");
  gin_test_click (&f->own, "_Forget");
  gin_test_wait_until (gin_test_find ("Lee. You have won") == NULL);

  g_autoptr (GArray) left = gin_friends_list (saved_seats);

  g_assert_cmpuint (left->len, ==, 0);
}

static void
test_the_copied_message_is_offered_to_the_guest (Fixture *f, gconstpointer data)
{
  friend_hosts (f);

  g_autofree char *message =
      gin_shared_table_write_invitation (gin_game_get_shared_table (f->friend));

  gin_assert_contains (message, "<i>Lee invites you to play cards. Gin Rummy to 500.");
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (f->own.window)), message);
  gin_test_click (&f->own, "Play a _Friend");
  gin_test_click (&f->own, "Join with an invitation");
  gin_test_wait_for ("The invitation on your clipboard is filled in.");
  gin_test_press (&f->own, "Return");
  gin_test_wait_for ("<i>Lee is hosting.");
  gin_test_click (&f->own, "_Not Now");
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (f->own.window)), "");
}

static void
test_the_computer_plays_for_a_friend_who_is_away (Fixture *f, gconstpointer data)
{
  host_three (f);
  g_assert_null (gin_test_find ("Let the Computer Play"));
  gin_shared_table_set_away (gin_game_get_shared_table (f->friend), true);
  gin_test_click (&f->own, "Let the Computer Play");
  wait_for_log (f->own.game, "The computer plays for Lee until they are back.");
  gin_shared_table_set_away (gin_game_get_shared_table (f->friend), false);
  wait_for_log (f->own.game, "Lee has taken over from the computer.");

  gtk_widget_activate_action (GTK_WIDGET (f->own.window), "play.resign", NULL);
  gin_test_click (&f->own, "_Give Up Seat");
  wait_for_log (f->friend, "Kim has quit, and the computer plays on.");
  g_assert_cmpint (gin_game_get_view (f->friend)->table.phase, !=, GIN_PHASE_MATCH_OVER);
}

static void
test_a_new_address_leads_to_the_same_seat (Fixture *f, gconstpointer data)
{
  join_friend (f);

  const GinCards hand = own_view (f)->hand;
  GinInvitation moved = *gin_shared_table_get_invitation (gin_game_get_shared_table (f->own.game));

  g_clear_pointer (&f->server, gin_server_stop);
  wait_for_log (f->own.game, "closed the table");
  f->config.host = "127.0.0.2";
  start_server (f);
  g_strlcpy (moved.server.host, f->config.host, sizeof moved.server.host);

  g_autofree char *link = gin_invitation_format (&moved);

  gin_match_opener_join (f->own.opener, link);
  gin_test_wait_until (own_view (f)->hand == hand
                       && strstr (log_of (f->own.game), "closed the table") == NULL);
}

static void
test_a_seat_outlives_its_match_only_for_a_rematch (Fixture *f, gconstpointer data)
{
  join_friend (f);
  gin_game_play (f->friend, &(GinMove){ GIN_MOVE_RESIGN, 0, GIN_NO_CARD });
  wait_for_log (f->friend, "You resign.");
  gin_test_click (&f->own, "Rematch");
  wait_for_log (f->friend, "Kim would like a rematch.");
  gin_test_window_play (&f->own, GIN_TEST_START);
  g_object_unref (f->friend_chat);
  g_object_unref (f->friend);
  f->friend = gin_game_new ();
  f->friend_chat = gin_chat_new (f->friend);

  g_autoptr (GArray) own = gin_saved_seats_list (f->own.services->saved_seats);
  g_autoptr (GArray) friends = gin_saved_seats_list (f->friend_saved_seats);

  g_assert_cmpuint (own->len, ==, 1);
  g_assert_cmpuint (friends->len, ==, 0);
}

static void
test_a_resignation_leaves_the_summary_alone (Fixture *f, gconstpointer data)
{
  join_friend (f);
  finish_hand (f);
  gin_test_press (&f->own, "Down");

  const GtkWidget *row = gtk_window_get_focus (f->own.window);

  gin_game_play (f->friend, &(GinMove){ GIN_MOVE_RESIGN, 0, GIN_NO_CARD });
  wait_for_log (f->own.game, "resigns.");
  g_assert_true (gtk_window_get_focus (f->own.window) == row);
  g_assert_null (gin_test_find ("Next Hand"));
}

static void
try_by_phone (Fixture *f, const GinInvitation *table, const char *expected)
{
  g_autofree char *typing =
      g_strdup_printf ("key ctrl+a type 127.0.0.1:%d\t%s", table->server.port, table->code.text);

  gin_test_xdotool (&f->own, typing);
  gin_test_press (&f->own, "Return");
  gin_test_wait_for (expected);
}

static void
test_each_error_gets_its_sentence (Fixture *f, gconstpointer data)
{
  GinInvitation table = friend_hosts (f);
  GinInvitation wrong = table;

  gin_test_press (&f->own, "p ctrl+f");
  gin_test_wait_for ("Join with an invitation");
  gin_test_press (&f->own, "Tab Down Down Tab");
  wrong.code.text[0] = wrong.code.text[0] == 'A' ? 'B' : 'A';
  try_by_phone (f, &wrong, "The code has a mistake in it.");
  gin_test_press (&f->own, "shift+Tab");
  wrong.code = gin_code_new ();
  try_by_phone (f, &wrong, "There is no table with that code");
  gin_test_press (&f->own, "shift+Tab");
  try_by_phone (f, &table, "<i>Lee is hosting.");
  gin_test_click (&f->own, "_Not Now");

  g_clear_pointer (&f->server, gin_server_stop);
  gin_test_click (&f->own, "_Join");
  gin_test_wait_for ("Nothing answers at 127.0.0.1:");
  gin_test_click (&f->own, "_Cancel");
  g_assert_true (gin_game_is_under_way (f->own.game));
}

int
main (int argc, char **argv)
{
  /* An address of its own, so that no other test takes the port while a match is put aside. */
  g_autofree char *loopback =
      g_strdup_printf ("127.1.%d.%d", getpid () / 250 % 250, getpid () % 250 + 1);

  g_setenv ("GIN_RUMMY_HOST_ADDRESS", loopback, TRUE);
  gin_test_window_init (&argc, &argv);
  g_test_add ("/friend/a-friend-and-a-bot-share-a-rummy-table", Fixture, NULL, set_up,
              test_a_friend_and_a_bot_share_a_rummy_table, tear_down);
  g_test_add ("/friend/a-finished-match-goes-into-the-history", Fixture, NULL, set_up,
              test_a_finished_match_goes_into_the_history, tear_down);
  g_test_add ("/friend/the-summary-waits-for-its-reader", Fixture, NULL, set_up,
              test_the_summary_waits_for_its_reader, tear_down);
  g_test_add ("/friend/chat-keeps-the-focus-and-makes-no-move", Fixture, NULL, set_up,
              test_chat_keeps_the_focus_and_makes_no_move, tear_down);
  g_test_add ("/friend/resign-and-rematch", Fixture, NULL, set_up, test_resign_and_rematch,
              tear_down);
  g_test_add ("/friend/a-move-during-a-drop-is-refused-aloud", Fixture, NULL, set_up,
              test_a_move_during_a_drop_is_refused_aloud, tear_down);
  g_test_add ("/friend/hosting-stops-and-continues", Fixture, NULL, set_up,
              test_hosting_stops_and_continues, tear_down);
  g_test_add ("/friend/the-internet-is-off-until-asked-for", Fixture, NULL, set_up,
              test_the_internet_is_off_until_asked_for, tear_down);
  g_test_add ("/friend/tab-gets-past-an-empty-log", Fixture, NULL, set_up,
              test_tab_gets_past_an_empty_log, tear_down);
  g_test_add ("/friend/leaving-must-wait-but-stopping-need-not", Fixture, NULL, set_up,
              test_leaving_must_wait_but_stopping_need_not, tear_down);
  g_test_add ("/friend/a-table-stays-open-behind-another-match", Fixture, NULL, set_up,
              test_a_table_stays_open_behind_another_match, tear_down);
  g_test_add ("/friend/matches-says-whose-turn-it-is", Fixture, NULL, set_up,
              test_matches_says_whose_turn_it_is, tear_down);
  g_test_add ("/friend/a-friend-is-played-again-and-forgotten", Fixture, NULL, set_up,
              test_a_friend_is_played_again_and_forgotten, tear_down);
  g_test_add ("/friend/the-copied-message-is-offered-to-the-guest", Fixture, NULL, set_up,
              test_the_copied_message_is_offered_to_the_guest, tear_down);
  g_test_add ("/friend/the-computer-plays-for-a-friend-who-is-away", Fixture, NULL, set_up,
              test_the_computer_plays_for_a_friend_who_is_away, tear_down);
  g_test_add ("/friend/a-new-address-leads-to-the-same-seat", Fixture, NULL, set_up,
              test_a_new_address_leads_to_the_same_seat, tear_down);
  g_test_add ("/friend/a-seat-outlives-its-match-only-for-a-rematch", Fixture, NULL, set_up,
              test_a_seat_outlives_its_match_only_for_a_rematch, tear_down);
  g_test_add ("/friend/a-resignation-leaves-the-summary-alone", Fixture, NULL, set_up,
              test_a_resignation_leaves_the_summary_alone, tear_down);
  g_test_add ("/friend/each-problem-gets-its-sentence", Fixture, NULL, set_up,
              test_each_error_gets_its_sentence, tear_down);
  g_test_add ("/friend/the-host-can-allow-hints", Fixture, NULL, set_up,
              test_the_host_can_allow_hints, tear_down);
  g_test_add ("/friend/deleting-statistics-leaves-no-name-or-chat", Fixture, NULL, set_up,
              test_deleting_statistics_leaves_no_name_or_chat, tear_down);
  return g_test_run ();
}
