#include "engine/gin-defence.h"
#include "engine/gin-knock.h"
#include "engine/gin-solver.h"
#include "support/gin-test.h"

/* Lays off one card at a time, in every order. */
static int
exhaustive_defence (GinAces aces, GinCards hand, GinMelds shown)
{
  int best = gin_test_exhaustive_deadwood (aces, hand);

  for (int i = 0; i < shown.count; i++)
    for (GinCards left = hand; left;)
      {
        const GinCards card = gin_cards_of (gin_cards_pop (&left));
        GinMelds grown = shown;

        grown.melds[i] |= card;
        if (gin_meld_is_valid (grown.melds[i], aces))
          {
            const int deadwood = exhaustive_defence (aces, hand & ~card, grown);

            best = MIN (best, deadwood);
          }
      }
  return best;
}

static void
test_defence_is_the_best_possible (void)
{
  uint64_t random = 3;
  int broken = 0;

  for (int i = 0; i < 1500; i++)
    {
      const GinAces aces = (GinAces) (i % 3);
      const GinCards both = gin_test_turn_ranks (gin_test_random_hand (&random, 17, true), i % 13);
      const GinCards knocker = both & gin_random_next (&random);
      const GinCards hand = both & ~knocker;
      const GinMelds shown = gin_solver_arrange (aces, knocker);
      const GinDefence defence = gin_defence_find (aces, hand, &shown);
      const GinMelds placed = gin_defence_place (aces, defence.laid_off, &shown);

      g_assert_cmpint (defence.deadwood, ==, exhaustive_defence (aces, hand, shown));
      g_assert_cmpint (
          defence.deadwood, ==,
          gin_cards_cost (aces, hand & ~defence.laid_off & ~gin_melds_cards (&defence.melds)));
      g_assert_cmphex (gin_melds_cards (&placed), ==, defence.laid_off);
      for (int m = 0; m < shown.count; m++)
        g_assert_true (gin_meld_is_valid (shown.melds[m] | placed.melds[m], aces));
      broken += defence.deadwood < defence.deadwood_unbroken;
    }
  g_assert_cmpint (broken, >, 0);
}

static void
test_defence_breaks_a_meld_only_to_gain (void)
{
  const GinMelds shown = gin_solver_arrange (GIN_ACES_LOW, gin_test_cards ("5S 6S 7S 9C TC JC"));
  const GinDefence broken =
      gin_defence_find (GIN_ACES_LOW, gin_test_cards ("8S 8C 8D 9S 7C AC"), &shown);
  const GinDefence whole =
      gin_defence_find (GIN_ACES_LOW, gin_test_cards ("8S 8C 8D 8H AC"), &shown);

  g_assert_cmpstr (gin_test_cards_text (broken.laid_off), ==, "7C 8C 8S 9S");
  g_assert_cmpint (broken.deadwood, ==, 9);
  g_assert_cmpint (broken.deadwood_unbroken, ==, 17);
  g_assert_cmphex (whole.laid_off, ==, 0);
  g_assert_cmpint (whole.deadwood_unbroken, ==, whole.deadwood);
}

static void
test_arrangements_are_all_there_best_first (void)
{
  static const char *const expected[] = {
    "AH 2H 3H 4H / 9C 9D 9S / JS QS KS",
    "2H 3H 4H / 9C 9D 9S / JS QS KS",
    "AH 2H 3H / 9C 9D 9S / JS QS KS",
    "9C 9D 9S / JS QS KS",
  };
  g_autoptr (GArray) found =
      gin_knock_arrangements (GIN_ACES_LOW, gin_test_cards ("AH 2H 3H 4H 9C 9D 9S JS QS KS"), 10);

  g_assert_cmpuint (found->len, ==, G_N_ELEMENTS (expected));
  for (guint i = 0; i < found->len; i++)
    g_assert_cmpstr (gin_test_melds_text (&g_array_index (found, GinMelds, i)), ==, expected[i]);
}

static void
test_first_arrangement_is_the_default (void)
{
  uint64_t random = 4;

  for (int i = 0; i < 3000; i++)
    {
      const GinAces aces = (GinAces) (i % 3);
      const GinCards hand = gin_test_turn_ranks (gin_test_random_hand (&random, 10, true), i % 13);
      const GinMelds standard = gin_solver_arrange (aces, hand);
      g_autoptr (GArray) found = gin_knock_arrangements (aces, hand, 10);

      g_assert_cmpint (found->len > 0, ==, gin_solver_deadwood (aces, hand) <= 10);
      if (found->len > 0)
        g_assert_cmpstr (gin_test_melds_text (&g_array_index (found, GinMelds, 0)), ==,
                         gin_test_melds_text (&standard));
    }
}

static void
test_the_card_just_taken_is_no_knock (void)
{
  const GinView view = gin_test_view (GIN_TEST_START "1 take\n", 0);
  const GinKnocks knocks = gin_knocks_find (&view);

  g_assert_cmpint (knocks.count, ==, 1);
  g_assert_cmpstr (gin_card_code (knocks.knocks[0].card), ==, "KD");
  g_assert_cmpint (knocks.knocks[0].deadwood, ==, 2);
}

#define ALL_MELDED                                                                                 \
  "option big-gin on\ndeal dealer 2\nhand 1 5H 6H 7H 9C 9D 9S TS JS QS KS\nhand 2 " GIN_TEST_JUNK  \
  "\nupcard 8H\n1 take\n"

static void
test_the_best_knock_scores_maximum (void)
{
  const GinView standard = gin_test_view ("game gin\n" ALL_MELDED, 0);
  const GinView rich_gin = gin_test_view ("game gin\noption gin-bonus 50\n" ALL_MELDED, 0);

  g_assert_cmpint (gin_knocks_find (&standard).knocks[0].card, ==, GIN_NO_CARD);
  g_assert_cmpstr (gin_card_code (gin_knocks_find (&rich_gin).knocks[0].card), ==, "KS");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/knock/defence-is-the-best-possible", test_defence_is_the_best_possible);
  g_test_add_func ("/knock/defence-breaks-a-meld-only-to-gain",
                   test_defence_breaks_a_meld_only_to_gain);
  g_test_add_func ("/knock/arrangements-are-all-there-best-first",
                   test_arrangements_are_all_there_best_first);
  g_test_add_func ("/knock/first-arrangement-is-the-default",
                   test_first_arrangement_is_the_default);
  g_test_add_func ("/knock/the-card-just-taken-is-no-knock", test_the_card_just_taken_is_no_knock);
  g_test_add_func ("/knock/the-best-knock-scores-most", test_the_best_knock_scores_maximum);
  return g_test_run ();
}
