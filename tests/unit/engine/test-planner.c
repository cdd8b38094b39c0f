/* The planner against a search that tries every meld and layoff in every order. */
#include "engine/gin-planner.h"
#include "support/gin-test.h"

typedef struct
{
  const GinRules *rules;
  GinCard required;
  GinCards reached; /* every card that some order of plays put on the table */
  int lowest;
  int lowest_with_required;
  GHashTable *seen;
} Search;

static void search_from (Search *search, const GinTableMelds *table_melds, GinCards hand);

/* Lays @cards on @onto, or as a meld if that is empty, under each name that fits. */
static void
search_after (Search *search, const GinTableMelds *before, GinCards hand, GinCards cards,
              GinCards onto)
{
  GinJokerNames ways[GIN_MAX_NAMINGS];
  const int count = gin_meld_list_namings (cards | onto, gin_rules_aces (search->rules),
                                           before->melds.jokers, ways);

  for (int way = 0; way < count; way++)
    {
      const GinMove move = onto ? gin_move_layoff (0, gin_cards_first (cards), onto, ways[way])
                                : gin_move_meld (0, cards, ways[way]);
      GinTableMelds after = *before;

      gin_table_melds_lay (&after, &move);
      search->reached |= cards;
      search_from (search, &after, hand & ~cards);
    }
}

static void
search_from (Search *search, const GinTableMelds *table_melds, GinCards hand)
{
  const int left = gin_rules_value (search->rules, hand);
  GinMelds sorted = table_melds->melds;

  gin_melds_sort (&sorted);
  if (!g_hash_table_add (search->seen, g_bytes_new (&sorted, sizeof sorted)))
    return;
  search->lowest = MIN (search->lowest, left);
  if (!gin_cards_has (hand, search->required))
    search->lowest_with_required = MIN (search->lowest_with_required, left);

  /* Any longer meld is one of three cards with layoffs on it. */
  for (GinCards some = hand; some; some = (some - 1) & hand)
    if (gin_cards_count (some) == GIN_MIN_MELD)
      search_after (search, table_melds, hand, some, 0);
  for (GinCards rest = hand; rest; rest &= rest - 1)
    for (int i = 0; i < table_melds->melds.count; i++)
      search_after (search, table_melds, hand, rest & -rest, table_melds->melds.melds[i]);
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
random_table_melds (uint64_t *random, const GinRules *rules, GinCards jokers)
{
  const int melds = gin_random_below (random, 5);
  GinTableMelds table_melds = { 0 };

  while (table_melds.melds.count < melds)
    {
      const GinCards wild = jokers & ~table_melds.laid[1];
      const GinCards cards =
          wild | random_cards (random, 3 - gin_cards_count (wild), table_melds.laid[1]);
      GinJokerNames ways[GIN_MAX_NAMINGS];
      const int count =
          gin_meld_list_namings (cards, gin_rules_aces (rules), table_melds.melds.jokers, ways);

      if (count > 0)
        {
          const GinMove move = gin_move_meld (1, cards, ways[gin_random_below (random, count)]);

          gin_table_melds_lay (&table_melds, &move);
        }
    }
  return table_melds;
}

static void
assert_can_be_played (const GinRules *rules, GinTableMelds table_melds, const GinLayout *layout)
{
  GinCards layoffs = layout->laid_off;
  int cards = gin_cards_count (layoffs);

  for (int i = 0; i < layout->melds.count; i++)
    {
      g_assert_true (
          gin_meld_is_valid (gin_joker_read_meld (layout->melds.jokers, layout->melds.melds[i]),
                             gin_rules_aces (rules)));
      cards += gin_cards_count (layout->melds.melds[i]);
    }
  g_assert_cmpint (cards + gin_cards_count (gin_layout_loose (layout)), ==,
                   gin_cards_count (layout->cards));

  Search search = {
    rules,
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

  for (int i = 0; i < (g_test_thorough () ? 30000 : 2000); i++)
    {
      const GinRules drawn = gin_test_random_rules (
          &random, i % 3 ? GIN_VARIANT_RUMMY : GIN_VARIANT_500_RUM, 2, GIN_N_OPTIONS - 1);
      const GinRules *rules = &drawn;
      const GinCards jokers = gin_rules_deck (rules) & GIN_JOKERS;
      const GinCards held = jokers & gin_random_next (&random);
      const GinTableMelds table_melds = random_table_melds (&random, rules, jokers & ~held);
      const GinCards hand =
          held | random_cards (&random, 1 + i % (held ? 7 : 10), table_melds.laid[1]);
      const GinCard required = i % 2 ? gin_cards_last (hand) : gin_cards_first (hand);
      const GinLayout best = gin_planner_arrange (rules, &table_melds, hand, GIN_NO_CARD);
      const GinLayout forced = gin_planner_arrange (rules, &table_melds, hand, required);
      Search search = {
        rules,
        required,
        0,
        G_MAXINT,
        G_MAXINT,
        g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL)
      };

      search_from (&search, &table_melds, hand);
      g_assert_cmpint (best.deadwood, ==, search.lowest);
      g_assert_cmphex (gin_planner_playable (rules, &table_melds, hand), ==, search.reached);
      g_assert_cmpint (forced.deadwood, ==,
                       gin_cards_has (search.reached, required) ? search.lowest_with_required
                                                                : search.lowest);
      assert_can_be_played (rules, table_melds, &best);
      assert_can_be_played (rules, table_melds, &forced);
      high_runs += gin_meld_wraps (best.melds.melds[0] & GIN_DECK);
      g_hash_table_unref (search.seen);
    }
  g_assert_cmpint (high_runs, >, 10);
}

static void
test_takes_maximum_of_the_deck (void)
{
  const GinRules rules = gin_rules_standard (gin_variant_get (GIN_VARIANT_500_RUM));
  const GinCards gaps = gin_test_cards ("2C 3D 3H 3S 4C 4D");
  const GinLayout layout =
      gin_planner_arrange (&rules, &(GinTableMelds){ 0 }, GIN_DECK & ~gaps, GIN_NO_CARD);

  g_assert_cmpstr (gin_test_cards_text (gin_layout_loose (&layout)), ==, "3C");
}

static void
test_prefers_a_high_ace (void)
{
  const GinRules rules = gin_rules_standard (gin_variant_get (GIN_VARIANT_500_RUM));
  const GinLayout layout = gin_planner_arrange (
      &rules, &(GinTableMelds){ 0 }, gin_test_cards ("AH 2H 3H 4H JH QH KH"), GIN_NO_CARD);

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
