/* Undo, the list of matches and the replay, driven by real key and pointer events. */
#include "model/history/gin-autosave.h"
#include "support/gin-test-window.h"

#define DRAW_DUE GIN_TEST_START "1 pass\n2 take\n2 discard KC\n"
#define WON                                                                                        \
  "game gin\noption target 10\n" GIN_TEST_DEAL (GIN_TEST_JUNK, "8H") "1 take\n1 knock KD\n"

typedef GinTestWindow Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  gin_test_window_open (f);
  gin_test_window_play (f, GIN_TEST_START);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  gin_test_window_close (f);
}

static void
play (Fixture *f, const char *text)
{
  g_autoptr (GinRecord) record = gin_test_record (text);
  g_auto (GinSave) save = gin_autosave_new_save (record, GIN_LEVEL_MEDIUM, false);

  gin_match_switcher_offer_save (f->switcher, &save, GIN_SWITCH_INTERRUPTS);
}

static void
test_undo_brings_the_table_back (Fixture *f, gconstpointer data)
{
  play (f, DRAW_DUE);
  gin_test_press (f, "s k Return");
  gin_assert_focus (f, "You knock with 4.");
  gin_test_press (f, "ctrl+z");
  gin_assert_focus (f, "5 of hearts, in a run");
  gin_test_press (f, "k ctrl+z");
  gin_test_wait_for ("Draw from the stock or take the king of clubs.");
  gin_test_press (f, "ctrl+shift+z ctrl+shift+z");
  gin_assert_focus (f, "You knock with 4.");
  gin_test_press (f, "ctrl+shift+z n");
  gin_assert_focus (f, " of ");
  g_assert_cmpint (gin_game_get_view (f->game)->table.hand_number, ==, 2);
}

static void
test_a_hint_marks_the_match_and_the_tracker_does_not (Fixture *f, gconstpointer data)
{
  play (f, DRAW_DUE);

  const GinSaveInfo *info = gin_match_switcher_get_info (f->switcher);
  const char *before = gin_test_record_text (f->game);
  g_auto (GinSave) save = { 0 };

  gin_test_press (f, "Home x");
  gin_test_wait_for ("All cards. Unseen: 40.");
  gin_test_press (f, "Up Up Up");
  gin_test_wait_for ("Fives. Unseen: clubs, diamonds and spades. Yours: hearts.");
  gin_test_press (f, "Escape");
  gin_assert_focus (f, "5 of hearts, in a run");
  g_assert_false (info->assisted);
  gin_test_click (f, "_Hint");
  gin_test_wait_for ("Hint: ");
  g_assert_true (gin_match_store_get (f->services->match_store, &info->id, &save));
  g_assert_true (save.info.assisted);
  g_assert_cmpstr (gin_test_record_text (f->game), ==, before);
}

static void
test_the_list_continues_and_abandons (Fixture *f, gconstpointer data)
{
  GinMatchStore *match_store = f->services->match_store;

  play (f, DRAW_DUE);
  play (f, "game oklahoma\n" GIN_TEST_DEAL (GIN_TEST_JUNK, "8H") "1 take\n");
  gin_test_press (f, "ctrl+m");
  gin_test_click (f, "Gin Rummy against Medium. 0 to 0.");
  gin_test_click (f, "_Continue");
  gin_assert_contains (gin_test_record_text (f->game), "2 discard KC\n");

  gin_test_press (f, "ctrl+m");
  gin_test_click (f, "Oklahoma Gin against Medium.");
  gin_test_click (f, "_Abandon…");
  g_assert_cmpint (gin_match_store_count (match_store, GIN_MATCHES_IN_PROGRESS), ==, 2);
  gin_test_click (f, "_Abandon");
  gin_test_wait_until (gin_match_store_count (match_store, GIN_MATCHES_IN_PROGRESS) == 1);
  gin_test_press (f, "Escape");
}

static void
test_a_finished_match_is_stepped_through_and_played_again (Fixture *f, gconstpointer data)
{
  play (f, WON);
  gin_test_press (f, "ctrl+m");
  gin_test_press (f, "End Return");
  gin_test_wait_for ("Computer’s hand. No melds.");
  gin_test_press (f, "Right");
  gin_test_wait_for ("You take the 8 of hearts.");
  gin_test_press (f, "Page_Up");
  gin_test_wait_for ("Hand 1. Computer deals. Upcard: 8 of hearts.");
  gin_test_click (f, "_Play This Deal Again");
  gin_test_wait_for ("Take the 8 of hearts or pass.");
  g_assert_true (gin_match_switcher_get_info (f->switcher)->practice);
}

static void
assert_back_at_the_mistake (Fixture *f)
{
  gin_test_wait_until (g_str_has_suffix (gin_test_record_text (f->game), "1 take 8H\n"));
  gin_test_wait_for ("Discard a card. You can go gin!");
  g_assert_cmpstr (gin_match_switcher_get_info (f->switcher)->level, ==, "medium");
  g_assert_true (gin_match_switcher_get_info (f->switcher)->practice);
}

static void
test_a_review_leads_back_to_the_mistake (Fixture *f, gconstpointer data)
{
  play (f, "game gin\nscore 0 99\n" GIN_TEST_DEAL (
               "AC 2C 3C AD 2D 3D 2S 3S 4S AH",
               "8H") "stock 4C\n1 take\n1 discard 9C\n2 draw\n2 knock AH\n");
  g_settings_set_string (f->settings, "level", "easy");
  gin_test_click (f, "Review");
  gin_test_wait_for ("Better: Go gin, discarding the king of diamonds.");
  gin_test_click (f, "Try It From Here");
  assert_back_at_the_mistake (f);

  gin_test_press (f, "ctrl+m");
  gin_test_click (f, "Gin Rummy against Medium. Lost");
  gin_test_click (f, "_Replay");
  gin_test_click (f, "_Review");
  gin_test_wait_for ("1 decision could have been better");

  const GinSaveId first = gin_match_switcher_get_info (f->switcher)->id;

  gin_test_press (f, "End Down End Down space");
  gin_test_wait_until (
      !g_str_equal (gin_match_switcher_get_info (f->switcher)->id.text, first.text));
  assert_back_at_the_mistake (f);
  g_assert_null (gin_test_find ("_Review"));
}

int
main (int argc, char **argv)
{
  gin_test_window_init (&argc, &argv);
  g_test_add ("/matches/undo-brings-the-table-back", Fixture, NULL, set_up,
              test_undo_brings_the_table_back, tear_down);
  g_test_add ("/matches/the-list-continues-and-abandons", Fixture, NULL, set_up,
              test_the_list_continues_and_abandons, tear_down);
  g_test_add ("/matches/a-finished-match-is-stepped-through-and-played-again", Fixture, NULL,
              set_up, test_a_finished_match_is_stepped_through_and_played_again, tear_down);
  g_test_add ("/matches/a-hint-marks-the-match-and-the-tracker-does-not", Fixture, NULL, set_up,
              test_a_hint_marks_the_match_and_the_tracker_does_not, tear_down);
  g_test_add ("/matches/a-review-leads-back-to-the-slip", Fixture, NULL, set_up,
              test_a_review_leads_back_to_the_mistake, tear_down);
  return g_test_run ();
}
