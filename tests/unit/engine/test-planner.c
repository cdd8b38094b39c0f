/* The planner against a search that tries every meld and layoff in every order. */
#include "engine/gin-planner.h"
#include "support/gin-test.h"

typedef struct
{
  const GinVariant *variant;
  GinCard required;
  GinCards reached; /* every card that some order of plays put on the table */
  int lowest;
  int lowest_with_required;
  GHashTable *seen;
} Search;

static void search_from (Search *search, const GinTableMelds *table_melds, GinCards hand);

static void
search_after (Search *search, GinTableMelds table_melds, GinCards hand, GinMove move)
{
  gin_table_melds_lay (&table_melds, &move);
  search->reached |= gin_move_cards_laid (&move);
  search_from (search, &table_melds, hand & ~gin_move_cards_laid (&move));
}

static void
search_from (Search *search, const GinTableMelds *table_melds, GinCards hand)
{
  const int left = gin_table_melds_hand_value (search->variant, hand);
  GinMelds sorted = table_melds->melds;

  gin_melds_sort (&sorted);
  if (!g_hash_table_add (search->seen, g_bytes_new (sorted.melds, sizeof sorted.melds)))
    return;
  search->lowest = MIN (search->lowest, left);
  if (!gin_cards_has (hand, search->required))
    search->lowest_with_required = MIN (search->lowest_with_required, left);

  /* Any longer meld is one of three cards with layoffs on it. */
  for (GinCards some = hand; some; some = (some - 1) & hand)
    if (gin_cards_count (some) == GIN_MIN_MELD
        && gin_meld_is_valid (some, search->variant->high_aces))
      search_after (search, *table_melds, hand, gin_move_meld (0, some));
  for (GinCards rest = hand; rest;)
    {
      const GinCard card = gin_cards_pop (&rest);
      const GinMelds places = gin_table_melds_places (search->variant, table_melds, card);

      for (int i = 0; i < places.count; i++)
        search_after (search, *table_melds, hand, gin_move_layoff (0, card, places.melds[i]));
    }
}

/* From the ranks either side of the ace, where melds compete and wrapping would show. */
static GinCards
random_cards (uint64_t *random, int count, GinCards used)
{
  static const int ranks[] = { GIN_TEN, GIN_JACK, GIN_QUEEN, GIN_KING, GIN_ACE, 2, 3, 4 };
  GinCards cards = 0;

  while (gin_cards_count (cards) < count)
    {
      const int rank = ranks[gin_random_below (random, G_N_ELEMENTS (ranks))];

      cards |=
          gin_cards_of (gin_card (rank, (GinSuit) gin_random_below (random, GIN_N_SUITS))) & ~used;
    }
  return cards;
}

static GinTableMelds
random_table_melds (uint64_t *random, const GinVariant *variant)
{
  const int melds = gin_random_below (random, 5);
  GinTableMelds table_melds = { 0 };

  while (table_melds.melds.count < melds)
    {
      const GinMove move = gin_move_meld (1, random_cards (random, 3, table_melds.laid[1]));

      if (gin_meld_is_valid (move.melds.melds[0], variant->high_aces))
        gin_table_melds_lay (&table_melds, &move);
    }
  return table_melds;
}

static void
assert_can_be_played (const GinVariant *variant, GinTableMelds table_melds, const GinLayout *layout)
{
  GinCards layoffs = layout->laid_off;
  int cards = gin_cards_count (layoffs);

  for (int i = 0; i < layout->melds.count; i++)
    {
      g_assert_true (gin_meld_is_valid (layout->melds.melds[i], variant->high_aces));
      cards += gin_cards_count (layout->melds.melds[i]);
    }
  g_assert_cmpint (cards + gin_cards_count (gin_layout_loose (layout)), ==,
                   gin_cards_count (layout->cards));

  Search search = {
    variant,
    GIN_NO_CARD,
    0,
    G_MAXINT,
    G_MAXINT,
    g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL)
  };

  search_from (&search, &table_melds, layoffs);
  g_assert_cmpint (search.lowest, ==, 0);
  g_hash_table_unref (search.seen);
}

static void
test_agrees_with_exhaustive_search (void)
{
  uint64_t random = 5;
  int high_runs = 0;

  for (int i = 0; i < 1500; i++)
    {
      const GinVariant *variant = gin_variant_get (i % 3 ? GIN_VARIANT_500_RUM : GIN_VARIANT_RUMMY);
      const GinTableMelds table_melds = random_table_melds (&random, variant);
      const GinCards hand = random_cards (&random, 1 + i % 10, table_melds.laid[1]);
      const GinCard required = gin_cards_last (hand);
      const GinLayout best = gin_planner_arrange (variant, &table_melds, hand, GIN_NO_CARD);
      const GinLayout forced = gin_planner_arrange (variant, &table_melds, hand, required);
      Search search = {
        variant,
        required,
        0,
        G_MAXINT,
        G_MAXINT,
        g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL)
      };

      search_from (&search, &table_melds, hand);
      g_assert_cmpint (best.deadwood, ==, search.lowest);
      g_assert_cmphex (gin_planner_playable (variant, &table_melds, hand), ==, search.reached);
      g_assert_cmpint (forced.deadwood, ==,
                       gin_cards_has (search.reached, required) ? search.lowest_with_required
                                                                : search.lowest);
      assert_can_be_played (variant, table_melds, &best);
      assert_can_be_played (variant, table_melds, &forced);
      high_runs += gin_meld_is_high_run (best.melds.melds[0]);
      g_hash_table_unref (search.seen);
    }
  g_assert_cmpint (high_runs, >, 10);
}

static void
test_takes_maximum_of_the_deck (void)
{
  const GinVariant *variant = gin_variant_get (GIN_VARIANT_500_RUM);
  const GinCards gaps = gin_test_cards ("2C 3D 3H 3S 4C 4D");
  const GinLayout layout =
      gin_planner_arrange (variant, &(GinTableMelds){ 0 }, GIN_DECK & ~gaps, GIN_NO_CARD);

  g_assert_cmpstr (gin_test_cards_text (gin_layout_loose (&layout)), ==, "3C");
}

static void
test_prefers_a_high_ace (void)
{
  const GinLayout layout =
      gin_planner_arrange (gin_variant_get (GIN_VARIANT_500_RUM), &(GinTableMelds){ 0 },
                           gin_test_cards ("AH 2H 3H 4H JH QH KH"), GIN_NO_CARD);

  g_assert_cmpstr (gin_test_melds_text (&layout.melds), ==, "2H 3H 4H / AH JH QH KH");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/planner/agrees-with-exhaustive-search", test_agrees_with_exhaustive_search);
  g_test_add_func ("/planner/takes-most-of-the-deck", test_takes_maximum_of_the_deck);
  g_test_add_func ("/planner/prefers-a-high-ace", test_prefers_a_high_ace);
  return g_test_run ();
}
