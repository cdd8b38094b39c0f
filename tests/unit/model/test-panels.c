/* Upcard Fit and Discard Rehearsal: what they say, and in what order. */
#include "support/gin-test-game.h"
#include "support/gin-test.h"

#define LOOSE_DEAL(upcard)                                                                         \
  "game gin\ndeal dealer 2\nhand 1 5H 6H 7C 7S AS 2S 3S KD QC 9S\nhand 2 " GIN_TEST_JUNK           \
  "\nupcard " upcard "\n"

static const char *
rows_of (GinTestGame *f, const char *panel)
{
  return gin_test_blur_chances (gin_test_rows_of (f, panel, "rows"));
}

static const char *
choice_at (GinTestGame *f, guint position)
{
  g_autoptr (GinCardItem) item =
      g_list_model_get_item (gin_test_part (gin_game_get_rehearsal (f->game), "choices"), position);

  return gin_test_blur_chances (gin_card_item_get_look (item).label);
}

static const char *
rehearsed (GinTestGame *f)
{
  return gin_test_cards_text (
      gin_cards_of (gin_rehearsal_model_get_card (gin_game_get_rehearsal (f->game))));
}

static void
test_the_answer_comes_before_the_details (GinTestGame *f, gconstpointer data)
{
  gin_test_start (f, LOOSE_DEAL ("7H"));
  g_assert_cmpstr (
      rows_of (f, "fit"), ==,
      "7 of hearts fits a run or a set. Deadwood 54 to 30; the stock averages 49.\n"
      "The 7 of hearts would join a run: 5 to 7 of hearts.\n"
      "The 7 of hearts would join a set: sevens of clubs, hearts and spades.\n"
      "A card counts in only one meld.\n"
      "The lowest deadwood after keeping it is 30, by discarding the king of diamonds.\n"
      "1 of the 41 unseen cards would leave less deadwood.\n"
      "The chance that Computer can use the 7 of hearts is N%.\n"
      "Taking it warns Computer against discarding sevens or nearby hearts.\n");
  gin_test_play (f, GIN_MOVE_TAKE, NULL);
  g_assert_false (gin_test_flag_of (f, "fit", "active"));
  g_assert_true (gin_test_flag_of (f, "rehearsal", "active"));
}

static void
test_an_empty_fact_is_left_out (GinTestGame *f, gconstpointer data)
{
  gin_test_start (f, LOOSE_DEAL ("JH"));
  g_assert_true (
      g_str_has_prefix (rows_of (f, "fit"), "Jack of hearts makes no meld. Deadwood 54 to 54;"));
  g_assert_false (g_regex_match_simple ("a run|a set|one meld", rows_of (f, "fit"), 0, 0));
}

static void
test_rehearsing_changes_nothing (GinTestGame *f, gconstpointer data)
{
  gin_test_start (f, GIN_TEST_START "1 take\n");

  const char *before = gin_test_record_text (f->game);

  g_assert_cmpstr (rows_of (f, "rehearsal"), ==,
                   "Melds: 5 to 7 of hearts; nines of clubs, diamonds and spades; jack to king of "
                   "spades. Deadwood 2: 2 of clubs.\n"
                   "That is low enough to knock.\n"
                   "No unseen card would meld it.\n"
                   "The chance that Computer can use the king of diamonds is N%.\n"
                   "If you knock with 2, the chance of an undercut is N%.\n");
  for (int i = -1; i <= 11; i++)
    gin_rehearsal_model_choose (gin_game_get_rehearsal (f->game), i);
  g_assert_cmpstr (rows_of (f, "rehearsal"), ==,
                   "The 2 of clubs is not allowed: you have just taken it.\n");
  g_assert_cmpstr (gin_test_record_text (f->game), ==, before);
  g_assert_cmpstr (gin_test_heard (f), ==, "");
}

static void
test_tied_discards_are_told_apart (GinTestGame *f, gconstpointer data)
{
  gin_test_start (
      f, "game gin\ndeal dealer 2\nhand 1 5H 6H 7H AS 2S 3S KD QD TC 9S\nhand 2 " GIN_TEST_JUNK
         "\nupcard 4S\n1 take\n");
  g_assert_cmpstr (choice_at (f, 0), ==, "10 of clubs, 29. 0 outs.");
  g_assert_true (g_regex_match_simple ("^(King|Queen) of diamonds, 29. 1 out. Risk N%.$",
                                       choice_at (f, 1), 0, 0));
  g_assert_cmpstr (choice_at (f, 3), ==, "9 of spades, 30.");
}

static void
test_rehearsal_follows_the_pointer_and_then_the_selection (GinTestGame *f, gconstpointer data)
{
  gin_test_start (f, GIN_TEST_START "1 take\n");
  g_assert_cmpstr (rehearsed (f), ==, "KD");
  gin_selection_toggle (f->selection, gin_test_card ("5H"));
  g_assert_cmpstr (rehearsed (f), ==, "5H");
  gin_selection_point_at (f->selection, gin_test_card ("JS"));
  g_assert_cmpstr (rehearsed (f), ==, "JS");
  gin_selection_point_at (f->selection, GIN_NO_CARD);
  g_assert_cmpstr (rehearsed (f), ==, "5H");
  gin_selection_set (f->selection, 0);
  g_assert_cmpstr (rehearsed (f), ==, "KD");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gin_test_game_add ("/panels/the-answer-comes-before-the-details",
                     test_the_answer_comes_before_the_details);
  gin_test_game_add ("/panels/an-empty-fact-is-left-out", test_an_empty_fact_is_left_out);
  gin_test_game_add ("/panels/rehearsing-changes-nothing", test_rehearsing_changes_nothing);
  gin_test_game_add ("/panels/tied-discards-are-told-apart", test_tied_discards_are_told_apart);
  gin_test_game_add ("/panels/rehearsal-follows-the-pointer-and-then-the-selection",
                     test_rehearsal_follows_the_pointer_and_then_the_selection);
  return g_test_run ();
}
