#include "support/gin-test.h"

static GinDeal
deal_next (GinStream *stream)
{
  const GinRules rules = gin_rules_standard (NULL);
  GinTable table;

  gin_table_init (&table, &rules);
  return gin_deal_next (&table, stream);
}

/* The expected cards come from following docs/record.md with another SHA-256. */
static void
test_seed_gives_the_documented_cards (void)
{
  const GinSeed seed = gin_seed_from_number (1);
  GinStream stream = gin_stream_start (&seed);
  const GinDeal deal = deal_next (&stream);

  g_assert_cmpstr (gin_test_cards_text (deal.hands[0]), ==, "AC 4C 8C AD 8D 9D 3H 5H 5S QS");
  g_assert_cmpstr (gin_card_code (deal.upcard), ==, "QD");
  g_assert_cmpstr (gin_card_code (deal.stock[30]), ==, "6D");
  g_assert_cmpint (deal.dealer, ==, 0);
  g_assert_cmphex (gin_deal_cards (&deal), ==, GIN_DECK);
}

static void
test_every_card_is_as_likely_in_every_place (void)
{
  enum
  {
    DEALS = 10400,
    PLACES = 31,
    FREEDOM = PLACES * (GIN_DECK_SIZE - 1)
  };
  const double expected = (double) DEALS / GIN_DECK_SIZE;
  const GinSeed seed = gin_seed_from_number (2);
  GinStream stream = gin_stream_start (&seed);
  int counts[PLACES][64] = { 0 };
  double chi_square = 0;

  for (int i = 0; i < DEALS; i++)
    {
      const GinDeal deal = deal_next (&stream);

      for (int place = 0; place < PLACES; place++)
        counts[place][deal.stock[place]]++;
    }
  for (int place = 0; place < PLACES; place++)
    for (GinCards left = GIN_DECK; left;)
      {
        const double error = counts[place][gin_cards_pop (&left)] - expected;

        chi_square += error * error / expected;
      }
  /* Three standard deviations either side. */
  g_assert_cmpfloat_with_epsilon (chi_square, FREEDOM, 170);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/deal/seed-gives-the-documented-cards", test_seed_gives_the_documented_cards);
  g_test_add_func ("/deal/every-card-is-as-likely-in-every-place",
                   test_every_card_is_as_likely_in_every_place);
  return g_test_run ();
}
