/* Ending a hand: knocking, going out, what guards them, and how the result looks. */
#include "support/gin-test-game.h"
#include "support/gin-test.h"

#define CAN_KNOCK GIN_TEST_START "1 take\n"
#define CAN_GO_OUT "game rummy\n" GIN_TEST_DEAL (GIN_TEST_JUNK, "8H") "1 take\n"

static const char *
discard_by_click (GinTestGame *f, const char *card)
{
  gin_selection_set (f->selection, gin_test_cards (card));
  gin_selection_discard (f->selection);
  return gin_test_heard (f);
}

static void
test_one_click_knocks_with_the_best_melds (GinTestGame *f, gconstpointer data)
{
  gin_test_start (f, CAN_KNOCK);
  g_assert_cmpstr (gin_test_text_of (f, "plays", "knock-label"), ==, "Knock with 2");
  gin_selection_knock (f->selection);
  g_assert_cmpstr (gin_test_heard (f), ==, "<end>");
  gin_assert_contains (gin_test_record_text (f->game), "1 knock KD");
}

static void
test_a_click_does_not_throw_a_knock_away (GinTestGame *f, gconstpointer data)
{
  gin_game_set_questions (f->game, GIN_QUESTIONS_THROW_AWAY);
  gin_test_start (f, CAN_KNOCK);
  g_assert_cmpstr (discard_by_click (f, "KD"), ==, "<knock?>");
  g_assert_true (gin_game_confirm (f->game));
  gin_assert_contains (gin_test_record_text (f->game), "1 discard KD");

  /* Whoever has declined once in a hand is playing on for gin. */
  gin_game_undo (f->game, GIN_UNDO);
  gin_assert_contains (discard_by_click (f, "KD"), "<You discard the king of diamonds.");

  gin_test_start (f, CAN_KNOCK);
  g_assert_cmpstr (discard_by_click (f, "KD"), ==, "<knock?>");
}

static void
test_going_out_is_offered_and_guarded (GinTestGame *f, gconstpointer data)
{
  gin_game_set_questions (f->game, GIN_QUESTIONS_THROW_AWAY);
  gin_assert_contains (gin_test_start (f, CAN_GO_OUT), "You can go out");
  g_assert_true (gin_test_flag_of (f, "plays", "can-go-out"));
  g_assert_true (gin_test_flag_of (f, "rehearsal", "gives-up"));
  g_assert_cmpstr (gin_test_play (f, GIN_MOVE_DISCARD, "KD"), ==, "<go out?>");

  g_assert_true (gin_game_go_out (f->game));
  g_assert_cmpstr (gin_test_heard (f), ==, "<end>");
  gin_assert_contains (gin_test_rows_of (f, "results", "summary"), "You go rummy!");
}

static void
test_going_out_too_soon_says_why (GinTestGame *f, gconstpointer data)
{
  gin_test_start (f, "game rummy\n" GIN_TEST_DEAL (GIN_TEST_JUNK, "2C") "1 take\n");
  g_assert_false (gin_test_flag_of (f, "plays", "can-go-out"));
  g_assert_false (gin_game_go_out (f->game));
  g_assert_cmpstr (gin_test_heard (f), ==, "<You can’t go out: too many cards would be left.>");
}

static void
test_each_ending_has_its_own_look (GinTestGame *f, gconstpointer data)
{
  static const struct
  {
    const char *record;
    const char *banner;
    const char *look;
  } endings[] = {
    { CAN_KNOCK "1 knock KD\n", "Hand Won", "won" },
    { "game gin\n" GIN_TEST_DEAL (GIN_TEST_JUNK, "8H") "1 take\n1 knock KD\n", "Gin!", "triumph" },
    { "game gin\nscore 90 0\n" GIN_TEST_DEAL (GIN_TEST_JUNK, "2C") "1 take\n1 knock KD\n",
      "Match Won!", "triumph" },
    { "game gin\n" GIN_TEST_DEAL ("2C 3C 4C 2D 3D 4D 8H 8D 8S AH", "5S") "1 take\n1 knock KD\n",
      "Undercut", "undercut" },
    { "game gin\n" GIN_TEST_DEAL ("2C 3C 4C 2D 3D 4D 8H 8D 8S QH",
                                  "8C") "1 pass\n2 take\n2 knock QH\n",
      "Gin Against You", "lost" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (endings); i++)
    {
      gin_test_start (f, endings[i].record);
      g_assert_cmpstr (gin_narrator_banner (gin_game_get_view (f->game)), ==, endings[i].banner);
      g_assert_true (gin_test_flag_of (f, "results", endings[i].look));
      g_assert_cmpint (gin_test_flag_of (f, "results", "won"), !=,
                       gin_test_flag_of (f, "results", "lost"));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gin_test_game_add ("/ending/one-click-knocks-with-the-best-melds",
                     test_one_click_knocks_with_the_best_melds);
  gin_test_game_add ("/ending/a-click-does-not-throw-a-knock-away",
                     test_a_click_does_not_throw_a_knock_away);
  gin_test_game_add ("/ending/going-out-is-offered-and-guarded",
                     test_going_out_is_offered_and_guarded);
  gin_test_game_add ("/ending/going-out-too-soon-says-why", test_going_out_too_soon_says_why);
  gin_test_game_add ("/ending/each-ending-has-its-own-look", test_each_ending_has_its_own_look);
  return g_test_run ();
}
