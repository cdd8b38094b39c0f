/* Each preference at work in the real window. */
#include "support/gin-test-window.h"

#define assert_last_move(f, move)                                                                  \
  g_assert_true (g_str_has_suffix (gin_test_record_text ((f)->game), move))

typedef GinTestWindow Fixture;

static const char *
latest (const Fixture *f)
{
  return gin_log_get_latest (gin_game_get_log (f->game));
}

static void
test_a_key_is_changed_and_switched_off (Fixture *f, gconstpointer data)
{
  gin_test_window_play (f, GIN_TEST_DRAW_DUE);
  gin_test_press (f, "ctrl+question Down Return m");
  gin_test_wait_for ("M is already in use: Your hand, as it lies.");
  gin_test_press (f, "shift+z");
  gin_test_wait_for ("Draw from the stock: Shift+Z.");
  gin_test_click (f, "Take from the discard pile: D.");
  gin_test_press (f, "BackSpace");
  gin_test_wait_for ("Take from the discard pile: Off.");
  gin_test_press (f, "Return Escape");
  gin_test_wait_for ("Take from the discard pile: Off.");
  gin_test_press (f, "Escape s d");
  assert_last_move (f, "2 discard KC\n");
  gin_test_press (f, "shift+z");
  assert_last_move (f, "1 draw 2C\n");
}

static void
test_the_audio_game_keys (Fixture *f, gconstpointer data)
{
  gin_test_window_play (f, "game rummy\n" GIN_TEST_DEAL (GIN_TEST_JUNK, "2C"));
  gin_test_press (f, "ctrl+question");
  gin_test_click (f, "_Audio Game Keys");
  gin_test_press (f, "Escape s");
  gin_assert_contains (latest (f), "playing to 100");
  gin_test_press (f, "d");
  g_assert_cmpstr (latest (f), ==, "Top discard: 2 of clubs.");
  gin_test_press (f, "space");
  gin_assert_contains (latest (f), "You draw");
  gin_test_press (f, "shift+space");
  gin_assert_focus (f, "Selected: ");
  gin_test_press (f, "ctrl+z shift+d");
  assert_last_move (f, "1 take 2C\n");
}

static void
test_a_rank_key_goes_round_its_cards (Fixture *f, gconstpointer data)
{
  gin_test_window_play (f, GIN_TEST_DRAW_DUE);
  gin_test_press (f, "9");
  gin_assert_focus (f, "9 of clubs");
  gin_test_press (f, "9 9");
  gin_assert_focus (f, "9 of spades");
  gin_test_press (f, "u shift+q");
  gin_assert_focus (f, "Queen of spades");
  gin_test_press (f, "0");
  g_assert_cmpstr (latest (f), ==, "You hold no tens.");
  gin_assert_focus (f, "Queen of spades");
  assert_last_move (f, "2 discard KC\n");
}

static void
test_a_move_waits_to_be_confirmed (Fixture *f, gconstpointer data)
{
  gin_test_window_play (f, GIN_TEST_DRAW_DUE);
  gin_test_press (f, "ctrl+comma");
  gin_test_click (f, "Ask before each move");
  gin_test_press (f, "Escape d");
  gin_test_wait_for ("Take the king of clubs.");
  gin_test_press (f, "Escape");
  assert_last_move (f, "2 discard KC\n");
  gin_test_press (f, "s");
  gin_test_click (f, "_Play");
  assert_last_move (f, "1 draw 2C\n");
}

static void
test_brief_speech_and_short_names (Fixture *f, gconstpointer data)
{
  gin_test_window_play (f, GIN_TEST_DRAW_DUE);
  gin_test_press (f, "ctrl+comma");
  gin_test_click (f, "Brief");
  gin_test_press (f, "Escape s");
  g_assert_cmpstr (latest (f), ==, "Drew 2 of clubs. You can knock with 2.");
  g_assert_cmpstr (gin_test_focus_text (f), ==, "5 of hearts, run.");
  g_settings_set_boolean (f->settings, "short-names", TRUE);
  g_assert_cmpstr (gin_test_focus_text (f), ==, "5H, run.");
  gin_test_press (f, "m");
  g_assert_cmpstr (latest (f), ==, "Melds: 5H 6H 7H; 9C 9D 9S; JS QS KS. Deadwood 12: 2C and KD.");
  gin_test_press (f, "9 Return");
  gin_test_wait_until (gin_game_get_view (f->game)->table.to_move == 0);
  g_assert_cmpstr (latest (f), ==, "Computer: 8C.");
}

static void
test_the_pace_changes_in_play (Fixture *f, gconstpointer data)
{
  gin_test_window_play_stored (f, GIN_TEST_START);
  g_settings_set_string (f->settings, "pace", "slow");

  const gint64 start = g_get_monotonic_time ();

  gin_test_press (f, "p");
  gin_test_wait_until (strstr (gin_test_record_text (f->game), "1 pass\n2 ") != NULL);
  g_assert_cmpint (g_get_monotonic_time () - start, >, G_TIME_SPAN_SECOND);
}

static void
test_the_window_keeps_its_size (Fixture *f, gconstpointer data)
{
  gin_test_window_play (f, GIN_TEST_DRAW_DUE);
  gin_test_xdotool (f, "getactivewindow windowsize 1200 820");
  gin_test_wait_until (gtk_widget_get_width (GTK_WIDGET (f->window)) > 1150);

  GtkWindow *next = GTK_WINDOW (
      gin_window_new (gtk_window_get_application (f->window), f->settings, f->services));
  int width = 0;
  int height = 0;

  gtk_window_get_default_size (next, &width, &height);
  g_assert_cmpint (width, >, 1150);
  g_assert_cmpint (height, >, 790);
  gtk_window_destroy (next);
}

int
main (int argc, char **argv)
{
  gin_test_window_init (&argc, &argv);
  gin_test_window_add ("/preferences/a-key-is-changed-and-switched-off",
                       test_a_key_is_changed_and_switched_off);
  gin_test_window_add ("/preferences/the-audio-game-keys", test_the_audio_game_keys);
  gin_test_window_add ("/preferences/a-rank-key-goes-round-its-cards",
                       test_a_rank_key_goes_round_its_cards);
  gin_test_window_add ("/preferences/a-move-waits-to-be-confirmed",
                       test_a_move_waits_to_be_confirmed);
  gin_test_window_add ("/preferences/brief-speech-and-short-names",
                       test_brief_speech_and_short_names);
  gin_test_window_add ("/preferences/the-pace-changes-in-play", test_the_pace_changes_in_play);
  gin_test_window_add ("/preferences/the-window-keeps-its-size", test_the_window_keeps_its_size);
  return g_test_run ();
}
