/* A table that is hosted from the app, between two players who have games but no windows. */
#include "model/game/gin-chat.h"
#include "model/history/gin-match-list.h"
#include "model/history/gin-online-autosave.h"
#include "model/online/gin-hosting.h"
#include "model/online/gin-seating.h"
#include "server/gin-server.h"
#include "support/gin-test-game.h"
#include "support/gin-test-saves.h"

#include <unistd.h>

typedef struct
{
  GinSavedSeats *saved_seats;
  GinMatchStore *match_store;
  GinGame *game; /* these two are NULL while the app is closed */
  GinChat *chat;
} Player;

typedef struct
{
  Player host;
  Player guest;
  GinServer *server; /* in the host's app's place */
} Fixture;

static const char *
log_of (const Player *player)
{
  return gin_test_rows_text (gin_test_part (gin_game_get_log (player->game), "rows"));
}

#define wait_for_log(player, text) gin_test_wait_until (strstr (log_of (player), text) != NULL)

static GinSession *
session_of (const Player *player)
{
  return gin_game_get_session (player->game);
}

static const GinTable *
table_of (const Player *player)
{
  return &gin_game_get_view (player->game)->table;
}

static const char *
text_of (gpointer model, const char *property)
{
  g_autofree char *text = NULL;

  g_object_get (model, property, &text, NULL);
  return gin_test_keep (text);
}

/* What the player's button for another match says, or "" if there is none. */
static const char *
again_label (const Player *player)
{
  GinTableModel *table = gin_game_get_table (player->game);
  gboolean can_again = FALSE;

  g_object_get (table, "can-again", &can_again, NULL);
  return can_again ? text_of (table, "again-label") : "";
}

static void
close_app (Player *player)
{
  g_clear_object (&player->chat);
  g_clear_object (&player->game);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static void
sit (Player *player, GinSavedSeat seat)
{
  GinTablePlan plan = { gin_rules_standard (NULL) };

  plan.rules.options[GIN_OPTION_TARGET] = 5000;
  close_app (player);

  g_autoptr (GinSession) session = GIN_SESSION (gin_remote_session_new (
      player->saved_seats, &seat, seat.role != GIN_ROLE_GUEST ? &plan : NULL, NULL));

  player->game = gin_game_new ();
  player->chat = gin_chat_new (player->game);
  gin_online_autosave_follow (player->match_store, GIN_REMOTE_SESSION (session), false);
  gin_game_set_session (player->game, session);
  gin_test_wait_until (gin_remote_session_get_saved_seat (GIN_REMOTE_SESSION (session))->seated);
}

static guint
count_seats (const Player *player)
{
  g_autoptr (GArray) seats = gin_saved_seats_list (player->saved_seats);

  return seats->len;
}

static GinSavedSeat
held_seat (const Player *player)
{
  g_autoptr (GArray) seats = gin_saved_seats_list (player->saved_seats);

  g_assert_cmpuint (seats->len, ==, 1);
  return g_array_index (seats, GinSavedSeat, 0);
}

static void
invite (Fixture *f)
{
  sit (&f->guest,
       gin_seating_join (f->guest.saved_seats,
                         gin_shared_table_get_invitation (GIN_SHARED_TABLE (session_of (&f->host))),
                         "Guest"));
  gin_test_wait_until (table_of (&f->host)->hand_number > 0
                       && table_of (&f->guest)->hand_number > 0);
}

static void
finish_hand (Fixture *f)
{
  while (table_of (&f->host)->to_move != GIN_NO_SEAT)
    {
      GinGame *mover = table_of (&f->host)->to_move == 0 ? f->host.game : f->guest.game;
      const guint before = gin_session_count_events (session_of (&f->host));
      const GinMove move = gin_bot_choose (GIN_LEVEL_MEDIUM, gin_game_get_view (mover), 0);

      g_assert_true (gin_game_play (mover, &move));
      gin_test_wait_until (gin_session_count_events (session_of (&f->host)) > before
                           && gin_session_count_events (session_of (&f->guest)) > before);
    }
}

static void
set_up (Fixture *f, gconstpointer data)
{
  Player *players[] = { &f->host, &f->guest };

  for (size_t i = 0; i < G_N_ELEMENTS (players); i++)
    {
      g_autofree char *folder = g_strdup_printf ("%s/%zu", gin_test_folder (), i);

      *players[i] = (Player){ gin_saved_seats_new (folder), gin_match_store_new (folder) };
    }
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  Player *players[] = { &f->guest, &f->host };

  for (size_t i = 0; i < G_N_ELEMENTS (players); i++)
    {
      close_app (players[i]);
      g_object_unref (players[i]->saved_seats);
      g_object_unref (players[i]->match_store);
    }
  g_clear_pointer (&f->server, gin_server_stop);
}

/* Opens a table in plain text, at a server on the host's own file. */
static void
open_at_plain_server (Fixture *f, const GinLimits *limits)
{
  GinAddress address = { 0 };

  g_strlcpy (address.host, g_getenv ("GIN_RUMMY_HOST_ADDRESS"), sizeof address.host);
  f->server = gin_server_start (
      &(GinServerConfig){ address.host, 0, gin_saved_seats_get_folder (f->host.saved_seats),
                          "hosted.db", NULL, 1, limits },
      NULL);
  address.port = gin_server_get_port (f->server);
  sit (&f->host, gin_seating_host (&address, "Host"));
  invite (f);
}

static void
assert_left_unfinished (const Player *player, GinSeat seat, const GinScore *score)
{
  g_autoptr (GPtrArray) rows = gin_rows_new ();
  g_autofree char *standing =
      g_strdup_printf ("Left unfinished, %d to %d.", score->totals[seat], score->totals[1 - seat]);
  g_autoptr (GArray) list =
      gin_match_list_fill (player->match_store, player->saved_seats, 9, false, rows);
  g_autofree char *text = gin_rows_join (rows);

  gin_assert_contains (text, "No match is in progress. Finished Gin Rummy with ");
  gin_assert_contains (text, standing);
  g_assert_cmpuint (list->len, ==, 4);
}

static void
test_a_plain_match_goes_on_with_a_new_invitation (Fixture *f, gconstpointer data)
{
  g_autofree char *file =
      g_build_filename (gin_saved_seats_get_folder (f->host.saved_seats), "player.db", NULL);
  g_autoptr (sqlite3) seats = NULL;

  open_at_plain_server (f, NULL);

  const GinCards hand = gin_game_get_view (f->guest.game)->hand;

  close_app (&f->host);
  g_clear_pointer (&f->server, gin_server_stop);
  sqlite3_open (file, &seats);
  g_assert_true (gin_database_exec (seats, "UPDATE seats SET role = 2"));
  sit (&f->host, held_seat (&f->host));
  wait_for_log (&f->host, "This table has a new invitation.");
  wait_for_log (&f->guest,
                "takes only encrypted connections. Ask its owner for the new invitation");

  invite (f);
  g_assert_true (gin_address_is_pinned (
      &gin_shared_table_get_invitation (GIN_SHARED_TABLE (session_of (&f->guest)))->server));
  g_assert_cmphex (gin_game_get_view (f->guest.game)->hand, ==, hand);
  finish_hand (f);
}

static void
test_both_histories_keep_a_match_that_is_left (Fixture *f, gconstpointer data)
{
  GinLimits limits = gin_limits_embedded ();

  limits.of[GIN_LIMIT_LEAVE_SECONDS] = 1;
  open_at_plain_server (f, &limits);
  finish_hand (f);

  const GinScore score = table_of (&f->host)->score;

  close_app (&f->guest);
  g_usleep (G_USEC_PER_SEC);
  gin_shared_table_leave (GIN_SHARED_TABLE (session_of (&f->host)));
  gin_test_wait_until (count_seats (&f->host) == 0);
  assert_left_unfinished (&f->host, 0, &score);

  sit (&f->guest, held_seat (&f->guest));
  gin_test_wait_until (table_of (&f->guest)->phase == GIN_PHASE_MATCH_OVER);
  close_app (&f->guest);
  assert_left_unfinished (&f->guest, 1, &score);
}

static void
test_a_match_whose_host_is_gone_keeps_its_score (Fixture *f, gconstpointer data)
{
  sit (&f->host, gin_seating_host (NULL, "Host"));
  invite (f);
  finish_hand (f);

  const GinScore score = table_of (&f->host)->score;

  close_app (&f->host);
  wait_for_log (&f->guest, "The host has closed the table for now.");
  g_assert_cmpstr (text_of (gin_game_get_table (f->guest.game), "prompt"), ==,
                   "The host has closed the table for now.");
  gin_shared_table_leave (GIN_SHARED_TABLE (session_of (&f->guest)));
  wait_for_log (&f->guest, "You can leave in 10 minutes");

  sit (&f->guest, held_seat (&f->guest));
  gin_shared_table_leave (GIN_SHARED_TABLE (session_of (&f->guest)));
  assert_left_unfinished (&f->guest, 1, &score);
}

static void
test_a_result_is_hosted_until_the_friend_has_it (Fixture *f, gconstpointer data)
{
  const char *folder = gin_saved_seats_get_folder (f->host.saved_seats);

  sit (&f->host, gin_seating_host (NULL, "Host"));
  invite (f);
  gin_chat_send (f->guest.chat, "Unusual words");
  wait_for_log (&f->host, "Unusual words");
  close_app (&f->guest);
  gin_game_play (f->host.game, &(GinMove){ GIN_MOVE_RESIGN, 0, GIN_NO_CARD });
  wait_for_log (&f->host, "You resign.");
  close_app (&f->host);
  g_assert_true (gin_test_files_hold (folder, "Unusual words"));

  sit (&f->host, held_seat (&f->host));
  sit (&f->guest, held_seat (&f->guest));
  gin_test_wait_until (
      gin_match_store_count (f->guest.match_store, GIN_MATCHES_FINISHED) == 1
      && table_of (&f->host)->phase == GIN_PHASE_MATCH_OVER
      && !gin_remote_session_is_settling (GIN_REMOTE_SESSION (session_of (&f->host))));
  close_app (&f->host);
  g_assert_cmpuint (count_seats (&f->host), ==, 0);
  g_assert_cmpint (gin_match_store_count (f->host.match_store, GIN_MATCHES_FINISHED), ==, 1);
  g_assert_false (gin_test_files_hold (folder, "Unusual words"));
}

static void
test_a_result_that_cannot_be_stored_keeps_its_seat (Fixture *f, gconstpointer data)
{
  open_at_plain_server (f, NULL);
  gin_database_exec (gin_match_store_get_database (f->guest.match_store), "PRAGMA query_only = ON");
  gin_game_play (f->host.game, &(GinMove){ GIN_MOVE_RESIGN, 0, GIN_NO_CARD });
  wait_for_log (&f->guest, "Host resigns.");
  gin_database_exec (gin_match_store_get_database (f->guest.match_store),
                     "PRAGMA query_only = OFF");
  close_app (&f->guest);
  sit (&f->guest, held_seat (&f->guest));
  gin_test_wait_until (gin_match_store_count (f->guest.match_store, GIN_MATCHES_FINISHED) == 1);
}

static void
test_a_rematch_shows_at_both_ends_until_a_friend_goes (Fixture *f, gconstpointer data)
{
  open_at_plain_server (f, NULL);
  gin_game_play (f->host.game, &(GinMove){ GIN_MOVE_RESIGN, 0, GIN_NO_CARD });
  gin_test_wait_until (g_str_equal (again_label (&f->guest), "Rematch"));
  g_assert_true (gin_game_rematch (f->guest.game));
  g_assert_cmpstr (again_label (&f->guest), ==, "Rematch Requested");
  gin_test_wait_until (g_str_equal (again_label (&f->host), "Accept Rematch"));

  close_app (&f->guest);
  wait_for_log (&f->host, "Guest has left the table.");
  g_assert_cmpstr (again_label (&f->host), ==, "");
}

static void
test_chat_is_unread_until_it_is_recalled (Fixture *f, gconstpointer data)
{
  static const char *const recalled[] = { "Guest says: Two", "Guest says: One",
                                          "There are no earlier messages." };

  open_at_plain_server (f, NULL);
  gin_chat_send (f->guest.chat, "One");
  gin_chat_send (f->guest.chat, "Two");
  wait_for_log (&f->host, "Two");
  wait_for_log (&f->guest, "Two");
  g_assert_cmpstr (text_of (f->host.chat, "unread"), ==, "(2) Guest says: Two");
  g_assert_cmpstr (text_of (f->guest.chat, "unread"), ==, "");
  for (size_t i = 0; i < G_N_ELEMENTS (recalled); i++)
    {
      gin_chat_recall (f->host.chat);
      g_assert_cmpstr (gin_log_get_latest (gin_game_get_log (f->host.game)), ==, recalled[i]);
    }
  g_assert_cmpstr (text_of (f->host.chat, "unread"), ==, "");
}

int
main (int argc, char **argv)
{
  /* An address of its own, so that no other test takes the port while a match is put aside. */
  g_autofree char *loopback =
      g_strdup_printf ("127.2.%d.%d", getpid () / 250 % 250, getpid () % 250 + 1);

  g_setenv ("GIN_RUMMY_HOST_ADDRESS", loopback, TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/hosting/a-plain-match-goes-on-with-a-new-invitation", Fixture, NULL, set_up,
              test_a_plain_match_goes_on_with_a_new_invitation, tear_down);
  g_test_add ("/hosting/both-histories-keep-a-match-that-is-left", Fixture, NULL, set_up,
              test_both_histories_keep_a_match_that_is_left, tear_down);
  g_test_add ("/hosting/a-match-whose-host-is-gone-keeps-its-score", Fixture, NULL, set_up,
              test_a_match_whose_host_is_gone_keeps_its_score, tear_down);
  g_test_add ("/hosting/a-result-is-hosted-until-the-friend-has-it", Fixture, NULL, set_up,
              test_a_result_is_hosted_until_the_friend_has_it, tear_down);
  g_test_add ("/hosting/a-result-that-cannot-be-stored-keeps-its-seat", Fixture, NULL, set_up,
              test_a_result_that_cannot_be_stored_keeps_its_seat, tear_down);
  g_test_add ("/hosting/a-rematch-shows-at-both-ends-until-a-friend-goes", Fixture, NULL, set_up,
              test_a_rematch_shows_at_both_ends_until_a_friend_goes, tear_down);
  g_test_add ("/hosting/chat-is-unread-until-it-is-recalled", Fixture, NULL, set_up,
              test_chat_is_unread_until_it_is_recalled, tear_down);
  return g_test_run ();
}
