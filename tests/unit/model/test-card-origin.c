/* Where the cards that a move brings into sight have come from. */
#include "model/base/gin-card-item.h"
#include "model/table/gin-card-origin.h"
#include "support/gin-test.h"

#define TAKEN GIN_TEST_START "stock 8D 2S\n1 take\n1 discard KD\n"
#define SPREAD                                                                                     \
  "game 500-rum\ndeal dealer 2\nhand 1 AH 2H 3H QS KS AS 9C 4S 7D 5C 6C 2S KD\nhand 2 AC 2D 4D "   \
  "6S 5D TD QH KC 6D 3S 5H JH 2C\nupcard 3D\nstock JC TH\n1 draw\n1 discard KD\n"

static void
assert_origin (GinCardOrigin origin, GinCardOriginKind kind, GinSeat seat, const char *face)
{
  g_assert_cmpint (origin.kind, ==, kind);
  g_assert_cmpint (origin.seat, ==, seat);
  g_assert_cmpint (origin.face, ==, face != NULL ? gin_test_card (face) : GIN_CARD_BACK);
}

static void
test_another_seats_turn (void)
{
  const GinView before = gin_test_view (TAKEN, 0);
  const GinView drawn = gin_test_view (TAKEN "2 draw\n", 0);
  const GinView taken = gin_test_view (TAKEN "2 take\n", 0);
  const GinView after = gin_test_view (TAKEN "2 draw\n2 discard QH\n", 0);

  assert_origin (gin_card_origin_of_back (&before, &drawn, 1, 0), GIN_FROM_STOCK, GIN_NO_SEAT,
                 NULL);
  assert_origin (gin_card_origin_of_back (&before, &taken, 1, 0), GIN_FROM_PILE, GIN_NO_SEAT, "KD");
  assert_origin (gin_card_origin_of_card (&drawn, &after, gin_test_card ("QH")), GIN_FROM_SEAT, 1,
                 NULL);
  /* An undo only uncovers the king. */
  assert_origin (gin_card_origin_of_card (&after, &before, gin_test_card ("KD")), GIN_FROM_NOWHERE,
                 GIN_NO_SEAT, NULL);
  g_assert_false (gin_card_origin_is_deal (&before, &after));
}

static void
test_a_deep_take_and_a_meld (void)
{
  const GinView before = gin_test_view (SPREAD, 0);
  const GinView taken = gin_test_view (SPREAD "2 take 3D\n", 0);
  const GinView melded = gin_test_view (SPREAD "2 take 3D\n2 meld 3D 4D 5D\n", 0);

  assert_origin (gin_card_origin_of_back (&before, &taken, 1, 0), GIN_FROM_PILE, GIN_NO_SEAT, "3D");
  assert_origin (gin_card_origin_of_back (&before, &taken, 1, 1), GIN_FROM_PILE, GIN_NO_SEAT, "KD");
  assert_origin (gin_card_origin_of_card (&taken, &melded, gin_test_card ("4D")), GIN_FROM_SEAT, 1,
                 NULL);
}

static void
test_another_match_is_a_deal (void)
{
  const GinView before = gin_test_view (SPREAD, 0);
  const GinView after = gin_test_view (GIN_TEST_START, 0);

  g_assert_true (gin_card_origin_is_deal (&before, &after));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/card-origin/another-seats-turn", test_another_seats_turn);
  g_test_add_func ("/card-origin/a-deep-take-and-a-meld", test_a_deep_take_and_a_meld);
  g_test_add_func ("/card-origin/another-match-is-a-deal", test_another_match_is_a_deal);
  return g_test_run ();
}
