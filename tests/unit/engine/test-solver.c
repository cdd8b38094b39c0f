#include "engine/gin-solver.h"
#include "support/gin-test.h"

enum
{
  HANDS = 20000
};

static void
check_arrangement (GinAces aces, GinCards hand, int deadwood)
{
  const GinMelds melds = gin_solver_arrange (aces, hand);
  GinCards left = hand;

  for (int i = 0; i < melds.count; i++)
    {
      g_assert_true (gin_meld_is_valid (melds.melds[i], aces));
      g_assert_cmphex (melds.melds[i] & ~left, ==, 0);
      left &= ~melds.melds[i];
    }
  g_assert_cmpint (gin_cards_cost (aces, left), ==, deadwood);
}

static void
test_agrees_with_exhaustive_search (void)
{
  uint64_t random = 1;

  for (int i = 0; i < HANDS; i++)
    {
      const GinAces aces = (GinAces) (i % 3);
      const GinCards hand = gin_test_turn_ranks (
          gin_test_random_hand (&random, i % 8 < 6 ? 10 : i % 17, i % 2), i % 13);
      const int deadwood = gin_test_exhaustive_deadwood (aces, hand);

      g_assert_cmpint (gin_solver_deadwood (aces, hand), ==, deadwood);
      check_arrangement (aces, hand, deadwood);
    }
}

static void
test_best_discard_agrees_with_exhaustive_search (void)
{
  GinView view = gin_test_view (GIN_TEST_START, 0);
  uint64_t random = 2;

  for (int i = 0; i < HANDS; i++)
    {
      const GinAces aces = (GinAces) (i % 3);
      const GinCards hand = gin_test_turn_ranks (gin_test_random_hand (&random, 11, i % 2), i % 13);
      int lowest = G_MAXINT;

      view.table.rules.options[GIN_OPTION_ACES] = (int) aces;

      for (GinCards left = hand; left;)
        {
          const int deadwood =
              gin_test_exhaustive_deadwood (aces, gin_cards_without (hand, gin_cards_pop (&left)));

          lowest = MIN (lowest, deadwood);
        }
      g_assert_cmpint (gin_solver_deadwood_after_discard (aces, hand), ==, lowest);
      g_assert_cmpint (gin_solver_deadwood (aces, gin_cards_without (hand, gin_view_best_discard (
                                                                               &view, hand, hand))),
                       ==, lowest);
    }
}

static void
test_runs_stay_in_their_suit (void)
{
  g_assert_cmpint (gin_solver_deadwood (GIN_ACES_LOW, gin_test_cards ("QC KC AD 2D")), ==, 23);
  g_assert_cmpint (gin_solver_deadwood (GIN_ACES_LOW, gin_test_cards ("QS KS AS")), ==, 21);
  g_assert_cmpint (gin_solver_deadwood (GIN_ACES_HIGH_LOW, gin_test_cards ("QS KS AS")), ==, 0);
  g_assert_cmpint (gin_solver_deadwood (GIN_ACES_HIGH_LOW, gin_test_cards ("KS AS 2S")), ==, 27);
  g_assert_cmpint (gin_solver_deadwood (GIN_ACES_CORNER, gin_test_cards ("KS AS 2S")), ==, 0);
  g_assert_cmpint (gin_solver_deadwood (GIN_ACES_CORNER, gin_test_cards ("KC AD 2D")), ==, 27);
}

static void
test_large_hands (void)
{
  uint64_t random = 3;

  for (int i = 0; i < 50; i++)
    {
      const GinCards hand = gin_test_random_hand (&random, 25, false);

      check_arrangement (GIN_ACES_LOW, hand, gin_test_exhaustive_deadwood (GIN_ACES_LOW, hand));
    }
}

static void
test_ties_leave_the_fewest_layoffs (void)
{
  const GinMelds melds =
      gin_solver_arrange (GIN_ACES_LOW, gin_test_cards ("5S 6S 7S 5C 6C 7C 5D 6D 7D AS"));

  g_assert_cmpstr (gin_test_melds_text (&melds), ==, "5C 5D 5S / 6C 6D 6S / 7C 7D 7S");
}

static void
test_surcharge_prefers_more_cards_melded (void)
{
  const GinCards hand = gin_test_cards ("AH 2H 3H 4H 5H 5C 5D");
  g_autofree GinCostTable *table = g_new (GinCostTable, 1);

  gin_cost_table_init (table, GIN_ACES_LOW, true, 8);
  g_assert_cmpint (gin_solver_cost (table, hand), ==, 0);
  g_assert_cmpint (gin_solver_cost (table, gin_test_cards ("AH 2H 3H 3C 3D")), ==, 1 + 2 + 2 * 8);
  g_assert_cmpint (gin_solver_cost_after_discard (table, gin_test_cards ("AH 2H 3H KC 3D")), ==,
                   3 + 8);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solver/agrees-with-exhaustive-search", test_agrees_with_exhaustive_search);
  g_test_add_func ("/solver/best-discard-agrees-with-exhaustive-search",
                   test_best_discard_agrees_with_exhaustive_search);
  g_test_add_func ("/solver/runs-stay-in-their-suit", test_runs_stay_in_their_suit);
  g_test_add_func ("/solver/large-hands", test_large_hands);
  g_test_add_func ("/solver/ties-leave-the-fewest-layoffs", test_ties_leave_the_fewest_layoffs);
  g_test_add_func ("/solver/surcharge-prefers-more-cards-melded",
                   test_surcharge_prefers_more_cards_melded);
  return g_test_run ();
}
