/* The order of the player's hand: position + sort or move = order. */
#include "model/game/gin-hand-sorting.h"
#include "model/table/gin-seat-model.h"
#include "support/gin-test-game.h"

#define DRAWS_8D GIN_TEST_START "stock 8D 2S 3S 4S\n1 pass\n2 pass\n"

static void
play_from (GinGame *game, const char *record)
{
  g_autoptr (GinSession) session = gin_test_session (record);

  gin_game_set_session (game, session);
}

static void
play (GinGame *game, GinMoveType type, const char *code)
{
  const GinMove move = gin_move (type, 0, code != NULL ? gin_test_card (code) : GIN_NO_CARD);

  g_assert_true (gin_game_play (game, &move));
}

/* A slash between groups, and an underscore after each underlined card. */
static const char *
hand_text (GinGame *game)
{
  GListModel *cards = G_LIST_MODEL (gin_seat_model_get_cards (gin_test_part (game, "own-seat")));
  g_autoptr (GString) text = g_string_new (NULL);
  int group = 0;

  for (guint i = 0; i < g_list_model_get_n_items (cards); i++)
    {
      g_autoptr (GinCardItem) item = g_list_model_get_item (cards, i);
      const GinCardLook look = gin_card_item_get_look (item);

      g_assert_cmpint (gin_hand_sorting_find_card (game, look.card), ==, i);
      if (i > 0)
        g_string_append (text, look.group != group ? " / " : " ");
      g_string_append_printf (text, "%s%s", gin_card_code (look.card), look.underlined ? "_" : "");
      group = look.group;
    }
  return gin_test_keep (text->str);
}

static const char *
place (GinGame *game, const char *code, int position)
{
  gin_hand_sorting_place_card (game, gin_test_card (code), position);
  return gin_log_get_latest (gin_game_get_log (game));
}

static void
test_each_sort (void)
{
  g_autoptr (GinGame) game = gin_game_new ();

  play_from (game, GIN_TEST_START);
  g_assert_cmpstr (hand_text (game), ==, "5H 6H 7H / 9C 9D 9S / JS QS KS / KD");
  gin_hand_sorting_set (game, GIN_SORT_SUIT);
  g_assert_cmpstr (hand_text (game), ==, "9C_ / 9D_ KD / 9S_ / JS_ QS_ KS_ / 5H_ 6H_ 7H_");
  gin_hand_sorting_set (game, GIN_SORT_RANK);
  g_assert_cmpstr (hand_text (game), ==, "5H_ 6H_ 7H_ / 9C_ 9D_ 9S_ / JS_ QS_ KD KS_");
}

static void
test_a_move_says_where_the_card_is (void)
{
  g_autoptr (GinGame) game = gin_game_new ();

  play_from (game, GIN_TEST_START);
  g_assert_cmpstr (place (game, "5H", -1), ==, "It is already first.");
  g_assert_cmpstr (place (game, "KD", 10), ==, "It is already last.");
  g_assert_cmpint (gin_hand_sorting_get (game), ==, GIN_SORT_MELDS);
  g_assert_cmpstr (place (game, "KD", 1), ==, "Moved after the 5 of hearts. In your own order.");
  g_assert_cmpstr (place (game, "QS", -52), ==, "Moved to the start.");
  g_assert_cmpstr (place (game, "9C", 52), ==, "Moved to the end.");
  g_assert_cmpstr (hand_text (game), ==, "QS_ 5H_ KD 6H_ 7H_ 9D_ 9S_ JS_ KS_ 9C_");
}

static void
test_own_order_lasts_for_the_hand (void)
{
  g_autoptr (GinGame) game = gin_game_new ();

  play_from (game, DRAWS_8D);
  place (game, "KD", 0);
  gin_hand_sorting_set (game, GIN_SORT_RANK);
  play (game, GIN_MOVE_DRAW, NULL);
  gin_hand_sorting_set (game, GIN_SORT_MANUAL);
  g_assert_cmpstr (hand_text (game), ==, "KD / 5H_ 6H_ 7H_ / 9C_ 9D_ 9S_ / JS_ QS_ KS_ / 8D");
  play (game, GIN_MOVE_DISCARD, "6H");
  g_assert_cmpstr (hand_text (game), ==, "KD 5H 7H / 9C_ 9D_ 9S_ / JS_ QS_ KS_ / 8D");

  play_from (game, GIN_TEST_START);
  g_assert_cmpstr (hand_text (game), ==, "5H_ 6H_ 7H_ / 9C_ 9D_ 9S_ / JS_ QS_ KS_ / KD");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sorting/each-sort", test_each_sort);
  g_test_add_func ("/sorting/a-move-says-where-the-card-is", test_a_move_says_where_the_card_is);
  g_test_add_func ("/sorting/own-order-lasts-for-the-hand", test_own_order_lasts_for_the_hand);
  return g_test_run ();
}
