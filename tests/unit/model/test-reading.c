/* The hand in braille, the keys that only read, and a table that does no counting. */
#include "model/game/gin-key-help.h"
#include "model/text/gin-hand-line.h"
#include "support/gin-test-game.h"
#include "support/gin-test.h"

static const char *
keep (char *text)
{
  g_autofree char *taken = text;

  return gin_test_keep (taken);
}

static const char *
hand_line (GinTestGame *f)
{
  const GinNarrator narrator = gin_game_get_narrator (f->game);

  return keep (gin_hand_line_write (&narrator));
}

static void
test_the_hand_line_has_melds_and_deadwood (GinTestGame *f, gconstpointer data)
{
  gin_test_start (f, GIN_TEST_START "1 take\n");
  g_assert_cmpstr (hand_line (f), ==, "567H 9CDS JQKS, 2C KD =12");
}

static void
test_any_hand_fits_one_braille_line (GinTestGame *f, gconstpointer data)
{
  GinView view = gin_test_view (GIN_TEST_START, 0);
  const GinNarrator narrator = gin_narrator_with_seat_names (&view);
  uint64_t random = 1;

  for (int i = 0; i < 2000; i++)
    {
      view.hand = gin_test_random_hand (&random, 10 + i % 2, i % 3 == 0);

      g_autofree char *line = gin_hand_line_write (&narrator);
      g_autofree char *count = g_strdup_printf (" =%d", gin_view_deadwood (&view, view.hand));

      g_assert_cmpint (g_utf8_strlen (line, -1), <=, 38);
      g_assert_true (g_str_has_suffix (line, count));
    }
}

static void
test_a_suit_or_a_rank_is_read (GinTestGame *f, gconstpointer data)
{
  const GinView view = gin_test_view (GIN_TEST_START, 0);

  g_assert_cmpstr (keep (gin_narrator_held_of_rank (&view, GIN_KING)), ==,
                   "Kings: diamonds and spades.");
  g_assert_cmpstr (keep (gin_narrator_held_of_rank (&view, GIN_ACE)), ==, "You hold no aces.");
  g_assert_cmpstr (keep (gin_narrator_held_of_suit (&view, GIN_HEARTS)), ==, "Hearts: 5, 6 and 7.");
}

static void
test_a_passed_upcard_is_refused_and_a_taken_one_is_not (GinTestGame *f, gconstpointer data)
{
  gin_test_start (f, GIN_TEST_START "1 pass\n2 pass\n1 draw\n1 discard KD\n2 take\n2 discard QH\n");
  g_assert_cmpstr (gin_test_read (f, GIN_READOUT_THROWN), ==,
                   "<Computer has discarded: queen of hearts. Not taken: 2 of clubs.>");
}

static void
test_the_hand_is_read_as_it_is_sorted (GinTestGame *f, gconstpointer data)
{
  gin_test_start (f, GIN_TEST_START);
  gin_seat_model_set_sort (gin_game_get_own_seat (f->game), GIN_SORT_SUIT);
  gin_game_show_seats (f->game, NULL);
  gin_assert_contains (gin_test_read (f, GIN_READOUT_HAND), "9 of diamonds, king of diamonds");
}

static char *
name_key (const char *action)
{
  return g_str_equal (action, "play.hint") ? NULL : g_strdup (action);
}

static void
test_key_help_names_only_what_can_be_done (GinTestGame *f, gconstpointer data)
{
  gin_test_start (f, GIN_TEST_START);
  g_assert_cmpstr (keep (gin_key_help_describe (f->game, name_key)), ==,
                   "Take the 2 of clubs or pass. Take: play.take. Pass: play.pass. Upcard Fit: "
                   "play.visit::fit. Your hand: play.read::hand. All keys: win.shortcuts.");
  gin_test_play (f, GIN_MOVE_TAKE, NULL);
  gin_assert_contains (keep (gin_key_help_describe (f->game, name_key)), "Knock: play.knock.");
}

static void
test_a_plain_table_counts_nothing (GinTestGame *f, gconstpointer data)
{
  gin_game_set_wording (f->game, (GinWording){ .plain = true });
  g_assert_cmpstr (gin_test_start (f, GIN_TEST_START), ==,
                   "<Hand 1. Computer deals. Take the 2 of clubs or pass.>");
  g_assert_cmpstr (gin_test_play (f, GIN_MOVE_TAKE, NULL), ==, "<You take the 2 of clubs.>");
  g_assert_cmpstr (gin_test_text_of (f, "table", "deadwood"), ==, "");
  g_assert_cmpstr (gin_test_text_of (f, "plays", "knock-label"), ==, "Knock");
  g_assert_null (strchr (hand_line (f), '='));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gin_test_game_add ("/reading/the-hand-line-has-melds-and-deadwood",
                     test_the_hand_line_has_melds_and_deadwood);
  gin_test_game_add ("/reading/any-hand-fits-one-braille-line",
                     test_any_hand_fits_one_braille_line);
  gin_test_game_add ("/reading/a-suit-or-a-rank-is-read", test_a_suit_or_a_rank_is_read);
  gin_test_game_add ("/reading/a-passed-upcard-is-refused-and-a-taken-one-is-not",
                     test_a_passed_upcard_is_refused_and_a_taken_one_is_not);
  gin_test_game_add ("/reading/the-hand-is-read-as-it-is-sorted",
                     test_the_hand_is_read_as_it_is_sorted);
  gin_test_game_add ("/reading/key-help-names-only-what-can-be-done",
                     test_key_help_names_only_what_can_be_done);
  gin_test_game_add ("/reading/a-plain-table-counts-nothing", test_a_plain_table_counts_nothing);
  return g_test_run ();
}
