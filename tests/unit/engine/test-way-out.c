/* Going out, against a search of every legal move. */
#include "bot/gin-bot.h"
#include "engine/gin-referee.h"
#include "engine/gin-way-out.h"
#include "support/gin-test.h"

enum
{
  MAXIMUM_SEARCHED = 7 /* cards in a hand */
};

static bool can_go_out (const GinView *view);

static bool
goes_out_after (const GinView *view, GinMove move)
{
  if (gin_referee_check (&view->table, view->hand, &move) != GIN_ALLOWED)
    return false;

  GinView after = *view;

  gin_view_apply (&after, &(GinEvent){ .type = GIN_EVENT_MOVE, .move = move });
  return after.hand == 0 || (move.type != GIN_MOVE_DISCARD && can_go_out (&after));
}

/* Lays @cards on @onto, or as a meld if that is empty, under each name that its jokers could have.
 */
static bool
goes_out_after_laying (const GinView *view, GinCards cards, GinCards onto)
{
  GinJokerNames ways[GIN_MAX_NAMINGS];
  const int count = gin_meld_list_namings (cards | onto, gin_rules_aces (&view->table.rules),
                                           view->table.table_melds.melds.jokers, ways);

  for (int way = 0; way < count; way++)
    if (goes_out_after (
            view, onto ? gin_move_layoff (view->seat, gin_cards_first (cards), onto, ways[way])
                       : gin_move_meld (view->seat, cards, ways[way])))
      return true;
  return false;
}

static bool
can_go_out (const GinView *view)
{
  const GinMelds *melds = &view->table.table_melds.melds;

  for (GinCards part = view->hand; part; part = (part - 1) & view->hand)
    {
      const bool is_single = gin_cards_count (part) == 1;

      if (is_single ? goes_out_after (
              view, gin_move (GIN_MOVE_DISCARD, view->seat, gin_cards_first (part)))
                    : goes_out_after_laying (view, part, 0))
        return true;
      for (int i = 0; is_single && i < melds->count; i++)
        if (goes_out_after_laying (view, part, melds->melds[i]))
          return true;
    }
  return false;
}

/* Returns in how many positions there was a way out. */
static int
check_a_hand (const GinRules *rules, uint64_t number)
{
  g_autoptr (GinRecord) record = gin_record_new (rules);
  const GinTable *table = &record->match.table;
  const GinSeed seed = gin_seed_from_number (number);
  GinStream stream = gin_stream_start (&seed);
  GinStep step = { .type = GIN_STEP_DEAL, .deal = gin_deal_next (table, &stream) };
  GinSeat leaver = GIN_NO_SEAT;
  int ways = 0;

  while (gin_record_add (record, &step) == GIN_ALLOWED && table->to_move != GIN_NO_SEAT)
    {
      GinView view;

      gin_record_view (record, table->to_move, &view);
      step = (GinStep){ .type = GIN_STEP_MOVE };

      const bool found = gin_way_out_find (&view, &step.move);

      if (gin_view_may (&view, GIN_MOVE_MELD) && gin_cards_count (view.hand) <= MAXIMUM_SEARCHED)
        g_assert_cmpint (found, ==, can_go_out (&view));
      g_assert_true (found || leaver == GIN_NO_SEAT);
      if (found)
        leaver = view.seat;
      else
        step.move = gin_bot_choose (GIN_LEVEL_EASY, &view, number);
      ways += found;
    }
  g_assert_true (table->counted);
  g_assert_true (leaver == GIN_NO_SEAT || table->result.winner == leaver);
  return ways;
}

static void
test_a_way_is_found_whenever_there_is_one (void)
{
  uint64_t random = 1;
  int ways = 0;

  for (int i = 0; i < (g_test_thorough () ? 6000 : 300); i++)
    {
      const GinRules rules =
          gin_test_random_rules (&random, i % 4 == 0 ? GIN_VARIANT_500_RUM : GIN_VARIANT_RUMMY,
                                 2 + i % 3, GIN_N_OPTIONS - 1);

      ways += check_a_hand (&rules, (uint64_t) i);
    }
  g_assert_cmpint (ways, >, 100);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/way-out/a-way-is-found-whenever-there-is-one",
                   test_a_way_is_found_whenever_there_is_one);
  return g_test_run ();
}
