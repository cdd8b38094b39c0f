#include "bot/gin-advice.h"
#include "bot/gin-bot.h"

#include "support/gin-test.h"

#define POSITION(hand, upcard)                                                                     \
  "game gin\ndeal dealer 2\nhand 1 " hand "\nhand 2 " GIN_TEST_JUNK "\nupcard " upcard "\n"

static const char *
choice (GinLevel level, const char *position, uint64_t seed)
{
  const GinView view = gin_test_view (position, 0);
  const GinMove move = gin_bot_choose (level, &view, seed);

  return gin_test_move_text (&move);
}

static void
test_easy_takes_a_card_for_any_meld (void)
{
  /* The set would break the run; easy takes it all the same. */
  static const char position[] = POSITION ("5H 6H 7H 7C AS 2S 3S JD JS 9S", "7S");

  g_assert_cmpstr (choice (GIN_LEVEL_EASY, position, 0), ==, "take");
  g_assert_cmpstr (choice (GIN_LEVEL_EASY, POSITION ("5H 6H 7H 7C AS 2S 3S JD JS 9S", "AH"), 0), ==,
                   "pass");
  g_assert_cmpstr (choice (GIN_LEVEL_MEDIUM, POSITION ("5H 6H 7H 5C AS 2S 3S JD JS 9S", "5S"), 0),
                   ==, "pass");
}

static void
test_easy_picks_at_random_among_the_best (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (uint64_t seed = 0; seed < 50; seed++)
    g_hash_table_add (seen, (gpointer) choice (
                                GIN_LEVEL_EASY,
                                POSITION ("5H 6H 7H 7C AS 2S 3S JD KS 9S", "8H") "1 take\n", seed));
  g_assert_cmpuint (g_hash_table_size (seen), ==, 2);
  g_assert_true (g_hash_table_contains (seen, gin_test_keep ("discard JD")));
  g_assert_true (g_hash_table_contains (seen, gin_test_keep ("discard KS")));
}

static void
test_easy_never_repeats_a_draw_and_discard (void)
{
  /* Seat 1 has swapped 8H for KS before, and has just taken 8H again while holding KS. */
  static const char position[] =
      POSITION ("5H 6H 7H 7C AS 2S 3S 5D KS 9S",
                "8H") "1 take\n1 discard KS\n2 take\n2 discard AC\n1 take\n1 discard 8H\n2 take\n2 "
                      "discard KS\n1 take\n1 discard AC\n2 take\n2 discard 8H\n1 take\n";

  g_assert_cmpstr (choice (GIN_LEVEL_EASY, position, 0), ==, "discard 9S");
}

#define IDLE_TURN(a, b) "1 draw\n1 discard " a "\n2 draw\n2 discard " b "\n"
#define LATE                                                                                       \
  "1 pass\n2 pass\n" IDLE_TURN ("4C", "5C") IDLE_TURN ("6C", "7C") IDLE_TURN ("TC", "JC")          \
      IDLE_TURN ("QC", "AD") "1 draw\n"

static void
test_medium_knocks_early_and_then_waits_for_gin (void)
{
  g_assert_true (
      g_str_has_prefix (choice (GIN_LEVEL_MEDIUM, GIN_TEST_START "1 take\n", 0), "knock KD"));
  g_assert_true (g_str_has_prefix (choice (GIN_LEVEL_EASY, GIN_TEST_START LATE, 0), "knock KD"));
  g_assert_cmpstr (choice (GIN_LEVEL_MEDIUM, GIN_TEST_START LATE, 0), ==, "discard KD");
}

static void
test_medium_does_not_feed_a_known_meld (void)
{
  static const char position[] =
      "game gin\ndeal dealer 1\nhand 1 5H 6H 7H 9C 9D 9S JS KD KH 2S\nhand 2 " GIN_TEST_JUNK
      "\nupcard KS\n"
      "stock 5C 5D\n2 take\n2 discard TD\n1 draw\n1 discard KH\n2 take\n2 discard QH\n1 draw\n";

  g_assert_cmpstr (choice (GIN_LEVEL_MEDIUM, position, 0), !=, "discard KD");
}

#define RUMMY                                                                                      \
  "game rummy\ndeal dealer 2\nhand 1 5H 6H 7H KS KD 9C 2S 3D 7C 4S\nhand 2 " GIN_TEST_JUNK         \
  "\nupcard 8H\n"

static void
test_in_rummy_easy_melds_and_throws_its_highest_card (void)
{
  g_assert_cmpstr (choice (GIN_LEVEL_EASY, RUMMY, 0), ==, "take 8H");
  g_assert_cmpstr (choice (GIN_LEVEL_EASY, RUMMY "1 take\n", 0), ==, "meld 5H 6H 7H 8H");
  g_assert_cmpstr (choice (GIN_LEVEL_EASY, RUMMY "1 take\n1 meld 5H 6H 7H 8H\n", 0), ==,
                   "discard KS");
  g_assert_cmpstr (choice (GIN_LEVEL_MEDIUM, RUMMY "1 take\n1 meld 5H 6H 7H 8H\n", 0), !=,
                   "discard KS");
}

/* Seat 2 has melded 4 to 6 of diamonds. From the top, the pile holds QH, KD and 8D. */
#define RUM                                                                                        \
  "game 500-rum\ndeal dealer 2\nhand 1 AH 2H 3H QS KS AS 9C 4S 7D 5C 6C 2S KD\nhand 2 AC 2D 4D "   \
  "6S 5D TD QH KC 6D 3S 5H JH 2C\nupcard 8D\nstock JC TH\n1 draw\n1 discard KD\n2 draw\n2 meld "   \
  "4D 5D 6D\n2 discard QH\n"

static void
test_a_deep_fit_counts_layoffs_through_the_hand (void)
{
  const GinView view = gin_test_view (RUM, 0);
  GinFit fit;

  g_assert_true (gin_advice_fit (&view, gin_test_card ("8D"), &fit));
  g_assert_true (fit.legal);
  g_assert_cmpstr (gin_test_cards_text (fit.taken), ==, "8D KD QH");
  g_assert_cmpstr (gin_test_melds_text (&fit.layoffs), ==, "4D 5D 6D");
  g_assert_cmpint (fit.now, ==, 5 + 6 + 9 + 10 + 2 + 4);
  g_assert_cmpint (fit.bound, ==, fit.now + 10);
  g_assert_true (gin_advice_fit (&view, gin_test_card ("KD"), &fit));
  g_assert_false (fit.legal);
}

static void
test_a_rehearsal_warns_of_a_layoff (void)
{
  const GinView view = gin_test_view (RUM "1 draw\n", 0);
  const GinRehearsal seven = gin_advice_rehearse (&view, gin_test_card ("7D"));

  g_assert_cmpstr (gin_test_melds_text (&seven.plays_on), ==, "4D 5D 6D");
  g_assert_false (seven.knock);
  g_assert_cmpint (gin_advice_rehearse (&view, gin_test_card ("9C")).plays_on.count, ==, 0);
}

static void
test_fit_counts_a_card_once (void)
{
  const GinView view = gin_test_view (POSITION ("5H 6H 7C 7S AS 2S 3S KD QC 9S", "7H"), 0);
  GinFit fit;

  g_assert_true (gin_advice_fit (&view, GIN_NO_CARD, &fit));
  g_assert_cmpstr (gin_test_cards_text (fit.run), ==, "5H 6H 7H");
  g_assert_cmpstr (gin_test_cards_text (fit.set), ==, "7C 7H 7S");
  g_assert_cmpint (fit.now, ==, 54);
  g_assert_cmpint (fit.bound, ==, 30);
}

static void
test_fit_keeps_the_upcard (void)
{
  const GinView view = gin_test_view (POSITION ("5H 6H 7H 9C 9D 9S 2S 3S 4S AD", "KH"), 0);
  const GinView passed = gin_test_view (GIN_TEST_START "1 pass\n2 pass\n", 0);
  GinFit fit;

  g_assert_false (gin_advice_fit (&passed, GIN_NO_CARD, &fit));
  g_assert_true (gin_advice_fit (&view, GIN_NO_CARD, &fit));
  g_assert_cmpint (fit.now, ==, 1);
  g_assert_cmpint (fit.bound, ==, 10);
  g_assert_cmphex (fit.run | fit.set, ==, 0);
}

static void
test_rehearsal_ranks_the_discards (void)
{
  const GinView view = gin_test_view (GIN_TEST_START "1 take\n", 0);
  const GinRehearsal taken = gin_advice_rehearse (&view, gin_test_card ("2C"));
  GinCard cards[GIN_MAX_CARDS];

  g_assert_cmpint (gin_advice_rank_discards (&view, cards), ==, 11);
  g_assert_cmpstr (gin_card_code (cards[0]), ==, "KD");
  g_assert_cmpstr (gin_card_code (cards[10]), ==, "2C");
  g_assert_true (gin_advice_rehearse (&view, cards[0]).knock);
  g_assert_cmpint (taken.kept.deadwood, ==, 10);
  g_assert_cmpint (taken.refusal, ==, GIN_REFUSED_JUST_TAKEN);
  g_assert_false (taken.knock);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bot/easy-takes-a-card-for-any-meld", test_easy_takes_a_card_for_any_meld);
  g_test_add_func ("/bot/easy-picks-at-random-among-the-best",
                   test_easy_picks_at_random_among_the_best);
  g_test_add_func ("/bot/easy-never-repeats-a-draw-and-discard",
                   test_easy_never_repeats_a_draw_and_discard);
  g_test_add_func ("/bot/medium-knocks-early-and-then-waits-for-gin",
                   test_medium_knocks_early_and_then_waits_for_gin);
  g_test_add_func ("/bot/medium-does-not-feed-a-known-meld",
                   test_medium_does_not_feed_a_known_meld);
  g_test_add_func ("/bot/in-rummy-easy-melds-and-throws-its-highest-card",
                   test_in_rummy_easy_melds_and_throws_its_highest_card);
  g_test_add_func ("/bot/a-deep-fit-counts-layoffs-through-the-hand",
                   test_a_deep_fit_counts_layoffs_through_the_hand);
  g_test_add_func ("/bot/a-rehearsal-warns-of-a-layoff", test_a_rehearsal_warns_of_a_layoff);
  g_test_add_func ("/bot/fit-counts-a-card-once", test_fit_counts_a_card_once);
  g_test_add_func ("/bot/fit-keeps-the-upcard", test_fit_keeps_the_upcard);
  g_test_add_func ("/bot/rehearsal-ranks-the-discards", test_rehearsal_ranks_the_discards);
  return g_test_run ();
}
