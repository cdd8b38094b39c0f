/* The day's puzzles, and the player's own mistakes as puzzles. */

#include "bot/gin-bot.h"
#include "bot/gin-expert.h"
#include "model/analysis/gin-deep-search.h"
#include "model/analysis/gin-puzzle.h"
#include "model/base/gin-card-list.h"
#include "model/history/gin-puzzles.h"
#include "store/gin-mistake-schedule.h"
#include "support/gin-test-game.h"
#include "support/gin-test-saves.h"
#include "support/gin-test.h"

#define HAS_GIN "game gin\n" GIN_TEST_DEAL (GIN_TEST_JUNK, "8H") "1 take\n"

enum
{
  TODAY = 20818
};

static void
test_the_search_confirms_only_a_better_move (void)
{
  const GinView view = gin_test_view (HAS_GIN, 0);
  const GinMove gin = gin_move (GIN_MOVE_KNOCK, 0, gin_test_card ("KD"));
  const GinMove blunder = gin_move (GIN_MOVE_DISCARD, 0, gin_test_card ("9C"));

  g_assert_true (gin_deep_search_confirms (&view, &gin, &blunder, 1, NULL));
  g_assert_false (gin_deep_search_confirms (&view, &blunder, &gin, 1, NULL));
  g_assert_false (gin_deep_search_confirms (&view, &gin, &gin, 1, NULL));
}

static void
test_the_search_plays_every_table (void)
{
  for (int table = 0; table < GIN_N_VARIANTS * 2; table++)
    {
      const GinRules rules = gin_rules_for_table (
          gin_variant_get ((GinVariantId) (table % GIN_N_VARIANTS)), 3 + table % 2);
      const GinSeed seed = gin_seed_from_number (1);
      GinStream stream = gin_stream_start (&seed);
      g_autoptr (GinRecord) record = gin_record_new (&rules);
      GinView view;

      gin_record_add (record, &(GinStep){ GIN_STEP_DEAL,
                                          .deal = gin_deal_next (&record->match.table, &stream) });
      gin_record_view (record, record->match.table.to_move, &view);

      const GinMove move = gin_bot_choose (GIN_LEVEL_MEDIUM, &view, 0);

      g_assert_false (gin_deep_search_confirms (&view, &move, &move, 1, NULL));
    }
}

static void
test_each_game_has_clear_puzzles (void)
{
  for (GinVariantId game = 0; game < GIN_N_VARIANTS; game++)
    {
      GinView view;
      int right = 0;

      g_assert_true (
          gin_puzzle_find_daily (&view, gin_variant_get (game), TODAY, (int) game, NULL));

      g_autoptr (GArray) answers = gin_puzzle_list_answers (&view);

      for (guint i = 0; i < answers->len; i++)
        {
          const float cost = gin_expert_judge (&view, &g_array_index (answers, GinMove, i)).cost;

          g_assert_true (cost < 1 || cost >= 1.5F);
          right += cost < 1;
        }
      g_assert_cmpint (right, >, 0);
      g_assert_cmpint (right, <, (int) answers->len);
    }
}

static const char *
rows_of (GinPuzzles *puzzles)
{
  return gin_test_rows_text (gin_test_part (puzzles, "rows"));
}

static GinPuzzles *
open_puzzles (GinMatchStore *store, GinDay day)
{
  GinPuzzles *puzzles = gin_puzzles_new (store, gin_variant_get (GIN_VARIANT_GIN), day);

  /* Under the sanitizers on a busy machine, the search can outlast the usual patience. */
  while (g_str_has_prefix (rows_of (puzzles), "Looking"))
    g_main_context_iteration (NULL, TRUE);

  return puzzles;
}

static const char *
first_puzzle (GinMatchStore *store, GinDay day)
{
  g_autoptr (GinPuzzles) puzzles = open_puzzles (store, day);

  return rows_of (puzzles);
}

static void
test_the_date_alone_decides (void)
{
  g_autoptr (GinMatchStore) one = gin_match_store_new_in_memory ();
  g_autoptr (GinMatchStore) other = gin_match_store_new_in_memory ();
  g_autoptr (GinPuzzles) puzzles = open_puzzles (one, TODAY);

  gin_assert_contains (rows_of (puzzles), "Puzzle 1 of 5.");
  g_assert_cmpstr (rows_of (puzzles), ==, first_puzzle (other, TODAY));
  g_assert_cmpstr (rows_of (puzzles), !=, first_puzzle (other, TODAY + 1));

  /* The first card may be the one that was just taken. */
  if (gin_puzzles_discard (puzzles, 0) != NULL)
    g_assert_null (gin_puzzles_discard (puzzles, 1));
  g_assert_cmpstr (gin_puzzles_discard (puzzles, 0), ==, "This puzzle is answered.");
  gin_assert_contains (first_puzzle (one, TODAY), "Puzzle 2 of 5.");
}

static GinPuzzles *
open_past_the_days_own (GinMatchStore *store, GinDay day)
{
  g_autofree char *note = g_strconcat (gin_day_format (day).text, "ynyyn", NULL);

  gin_match_store_set_note (store, "puzzles-gin", note);

  return open_puzzles (store, day);
}

static const char *
answer_own (GinMatchStore *store, GinDay day, bool rightly)
{
  g_autoptr (GinPuzzles) puzzles = open_past_the_days_own (store, day);

  gin_assert_contains (rows_of (puzzles), "From your match of ");
  g_assert_null (
      rightly ? gin_puzzles_choose_move (puzzles, 0)
              : gin_puzzles_discard (puzzles, gin_card_list_find (gin_test_part (puzzles, "hand"),
                                                                  gin_test_card ("9D"))));

  return rows_of (puzzles);
}

static void
assert_none_is_due (GinMatchStore *store, GinDay day)
{
  g_autoptr (GinPuzzles) puzzles = open_past_the_days_own (store, day);

  gin_assert_contains (rows_of (puzzles), "You got 3 of today’s 5 right.");
}

static void
test_a_mistake_comes_back_until_it_is_learned (void)
{
  g_autoptr (GinMatchStore) store = gin_match_store_new_in_memory ();
  g_auto (GinSave) save = gin_test_save_record (HAS_GIN "1 discard 9C\n1 resign\n", 1);

  gin_match_store_put (store, &save);
  /* The take was no mistake, and is passed over. */
  gin_mistake_schedule_add (store, &(GinMistakeId){ save.info.id, 1 });
  gin_mistake_schedule_add (store, &(GinMistakeId){ save.info.id, 2 });

  gin_assert_contains (answer_own (store, TODAY, false),
                       "You could have gone gin. Better: Go gin, discarding the king of diamonds.");
  assert_none_is_due (store, TODAY);
  gin_assert_contains (answer_own (store, TODAY + 1, true), "Right! Go gin");
  assert_none_is_due (store, TODAY + 3);
  gin_assert_contains (answer_own (store, TODAY + 4, true), "comes back in 9 days.");
  assert_none_is_due (store, TODAY + 12);
  gin_assert_contains (answer_own (store, TODAY + 13, true), "You have learned this one.");
  assert_none_is_due (store, TODAY + 1000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/puzzles/search-confirms-only-a-better-move",
                   test_the_search_confirms_only_a_better_move);
  g_test_add_func ("/puzzles/search-plays-every-table", test_the_search_plays_every_table);
  g_test_add_func ("/puzzles/each-game", test_each_game_has_clear_puzzles);
  g_test_add_func ("/puzzles/date-alone-decides", test_the_date_alone_decides);
  g_test_add_func ("/puzzles/own-mistake", test_a_mistake_comes_back_until_it_is_learned);

  return g_test_run ();
}
