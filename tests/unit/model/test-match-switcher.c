/* Which match replaces which, and when the player is asked first. */
#include "model/history/gin-autosave.h"
#include "model/history/gin-match-switcher.h"
#include "model/history/gin-services.h"
#include "model/online/gin-seat-request.h"
#include "model/online/gin-seating.h"
#include "support/gin-test-saves.h"

typedef struct
{
  GinServices *services;
  GinMatchSwitcher *switcher;
  GinGame *game;
  int questions;
  int failures;
} Fixture;

static void
count (int *calls)
{
  ++*calls;
}

static void
set_up (Fixture *f, gconstpointer data)
{
  f->services = gin_services_new (gin_test_folder ());
  f->switcher = gin_match_switcher_new (f->services->match_store, f->services->saved_seats);
  f->game = gin_match_switcher_get_game (f->switcher);
  g_signal_connect_swapped (f->switcher, "asked", G_CALLBACK (count), &f->questions);
  g_signal_connect_swapped (f->switcher, "failed", G_CALLBACK (count), &f->failures);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_assert_finalize_object (f->switcher);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  gin_services_unref (f->services);
}

static GinSaveId
offer_new (Fixture *f, GinSwitchCost accepted)
{
  g_autoptr (GinRecord) record = gin_test_record (GIN_TEST_START);
  g_auto (GinSave) save = gin_autosave_new_save (record, GIN_LEVEL_EASY, false);

  gin_match_switcher_offer_save (f->switcher, &save, accepted);
  return save.info.id;
}

static GinSaveId
play_new (Fixture *f)
{
  return offer_new (f, GIN_SWITCH_FREE);
}

static void
pass (Fixture *f)
{
  g_assert_true (gin_game_play (f->game, &(GinMove){ GIN_MOVE_PASS, 0, GIN_NO_CARD }));
}

static bool
is_playing (Fixture *f, GinSaveId id)
{
  return g_str_equal (gin_match_switcher_get_info (f->switcher)->id.text, id.text);
}

static bool
is_stored (Fixture *f, GinSaveId id)
{
  g_auto (GinSave) save = { 0 };

  return gin_match_store_get (f->services->match_store, &id, &save);
}

static GinInvitation
host (Fixture *f)
{
  const GinSavedSeat seat = gin_seating_host (NULL, "Host");
  g_autoptr (GinSeatRequest) request = gin_seat_request_new (
      f->services->saved_seats, &seat, &(GinTablePlan){ gin_rules_standard (NULL) });

  g_signal_connect_swapped (request, "seated", G_CALLBACK (gin_match_switcher_show_table),
                            f->switcher);
  gin_seat_request_take (request);
  gin_test_wait_until (gin_game_get_shared_table (f->game) != NULL);
  return *gin_shared_table_get_invitation (gin_game_get_shared_table (f->game));
}

static bool
is_invited_here (Fixture *f, const GinInvitation *invitation)
{
  g_autofree char *text = gin_invitation_format (invitation);

  return gin_match_switcher_is_invited_here (f->switcher, text);
}

static void
test_a_match_that_is_kept_needs_no_question (Fixture *f, gconstpointer data)
{
  const GinSaveId first = play_new (f);

  pass (f);
  g_assert_cmpint (gin_match_switcher_get_cost (f->switcher), ==, GIN_SWITCH_INTERRUPTS);
  offer_new (f, GIN_SWITCH_INTERRUPTS);
  g_assert_cmpint (f->questions, ==, 0);
  g_assert_false (is_playing (f, first));
  g_assert_true (is_stored (f, first));
}

static void
test_a_match_with_no_move_is_deleted (Fixture *f, gconstpointer data)
{
  const GinSaveId first = play_new (f);

  offer_new (f, GIN_SWITCH_FREE);
  g_assert_cmpint (f->questions, ==, 0);
  g_assert_false (is_stored (f, first));
}

static void
test_the_answer_decides (Fixture *f, gconstpointer data)
{
  const GinSaveId first = play_new (f);

  pass (f);
  offer_new (f, GIN_SWITCH_FREE);
  g_assert_cmpint (f->questions, ==, 1);
  gin_match_switcher_answer (f->switcher, false);
  gin_match_switcher_answer (f->switcher, true);
  g_assert_true (is_playing (f, first));

  const GinSaveId second = offer_new (f, GIN_SWITCH_FREE);

  gin_match_switcher_answer (f->switcher, true);
  g_assert_true (is_playing (f, second));
}

static void
test_a_damaged_match_replaces_nothing (Fixture *f, gconstpointer data)
{
  const GinSaveId first = play_new (f);
  g_auto (GinSave) save = gin_save_begin (GIN_SAVE_BOTS);

  save.record = g_strdup ("not a record");
  g_assert_false (gin_match_switcher_play_save (f->switcher, &save));
  g_assert_cmpint (f->failures, ==, 1);
  g_assert_true (is_playing (f, first));
}

static void
test_a_table_is_put_aside_without_a_question (Fixture *f, gconstpointer data)
{
  const GinInvitation here = host (f);
  const GinInvitation other = { here.server, gin_code_new () };
  GinInvitation moved = here;

  moved.server.port++;
  g_assert_true (is_invited_here (f, &here));
  g_assert_false (is_invited_here (f, &moved));
  g_assert_false (is_invited_here (f, &other));
  offer_new (f, GIN_SWITCH_INTERRUPTS);
  g_assert_cmpint (f->questions, ==, 0);
  g_assert_null (gin_game_get_shared_table (f->game));
  g_assert_false (is_invited_here (f, &here));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/match-switcher/a-match-that-is-kept-needs-no-question", Fixture, NULL, set_up,
              test_a_match_that_is_kept_needs_no_question, tear_down);
  g_test_add ("/match-switcher/a-match-with-no-move-is-deleted", Fixture, NULL, set_up,
              test_a_match_with_no_move_is_deleted, tear_down);
  g_test_add ("/match-switcher/the-answer-decides", Fixture, NULL, set_up, test_the_answer_decides,
              tear_down);
  g_test_add ("/match-switcher/a-damaged-match-replaces-nothing", Fixture, NULL, set_up,
              test_a_damaged_match_replaces_nothing, tear_down);
  g_test_add ("/match-switcher/a-table-is-put-aside-without-a-question", Fixture, NULL, set_up,
              test_a_table_is_put_aside_without_a_question, tear_down);
  return g_test_run ();
}
