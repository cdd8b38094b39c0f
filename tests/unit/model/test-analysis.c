/* Skill and luck: in one match, with its result, in the store, and in its replay. */

#include "bot/gin-bot.h"
#include "bot/gin-expert.h"
#include "model/analysis/gin-forecast.h"
#include "model/analysis/gin-luck.h"
#include "model/analysis/gin-par.h"
#include "model/game/gin-live-analyser.h"
#include "model/history/gin-history-analyser.h"
#include "model/history/gin-progress-text.h"
#include "model/history/gin-replay.h"
#include "store/gin-database.h"
#include "store/gin-match-editions.h"
#include "store/gin-mistake-schedule.h"
#include "support/gin-test-game.h"
#include "support/gin-test-saves.h"
#include "support/gin-test.h"

#define WAITS_FOR_GIN "game gin\n" GIN_TEST_DEAL (GIN_TEST_JUNK, "2C")
#define THROWS_GIN_AWAY                                                                            \
  "game gin\noption target 1\n" GIN_TEST_DEAL (GIN_TEST_JUNK, "8H") "1 take\n1 discard 9C\n"

static const GinTendencies unknown[GIN_MAX_SEATS];

static GinAnalysis *
analyse (const char *text)
{
  g_autoptr (GinRecord) record = gin_test_record (text);

  return gin_analysis_new (record, 0, GIN_EVERY_HAND, NULL);
}

static GinPosition
position_before_last_step (const GinRecord *record)
{
  GinPosition position;

  gin_position_init (&position, &record->match.table.rules);
  for (guint i = 0; i + 1 < record->steps->len; i++)
    gin_position_apply (&position, g_array_index (record->steps, GinStep, i));

  return position;
}

static void
test_the_draws_that_could_come_have_no_luck_between_them (void)
{
  g_autoptr (GinRecord) record = gin_test_record (WAITS_FOR_GIN "1 pass\n2 pass\n1 draw\n");
  const GinStep draw = { GIN_STEP_MOVE, .move = gin_move (GIN_MOVE_DRAW, 0, GIN_NO_CARD) };
  GinPosition before = position_before_last_step (record);
  GinCard *stock = before.match.stock;
  const int count = before.match.table.stock_count;
  double sum = 0;

  for (int i = 0; i < count; i++)
    {
      const GinCard top = stock[count - 1];
      const bool is_gin = gin_cards_has (gin_test_cards ("8H 9H TS"), top);
      float luck[GIN_MAX_SEATS];

      g_assert_true (gin_luck_of_step (&before, unknown, &draw, luck));
      g_assert_true (is_gin ? luck[0] > 10 : luck[0] < 5);
      g_assert_cmpfloat (luck[1], ==, -luck[0]);
      sum += luck[0];
      memmove (stock + 1, stock, (size_t) count - 1);
      stock[0] = top;
    }
  g_assert_cmpfloat_with_epsilon (sum, 0, 0.01);
}

static void
test_the_ways_to_hand_out_a_deal_have_no_luck_between_them (void)
{
  for (int table = 0; table < GIN_N_VARIANTS * 3; table++)
    {
      const GinRules rules = gin_rules_for_table (
          gin_variant_get ((GinVariantId) (table % GIN_N_VARIANTS)), 2 + table % 3);
      const GinSeed seed = gin_seed_from_number ((uint64_t) table);
      GinStream stream = gin_stream_start (&seed);
      GinPosition before;
      double sums[GIN_MAX_SEATS] = { 0 };
      double size = 0;

      gin_position_init (&before, &rules);

      GinStep step = { GIN_STEP_DEAL, .deal = gin_deal_next (&before.match.table, &stream) };
      const GinSeats playing = gin_deal_seats (&step.deal);

      for (int turn = 0; turn < gin_seats_count (playing); turn++)
        {
          GinCards carried = step.deal.hands[g_bit_nth_msf (playing, -1)];
          float luck[GIN_MAX_SEATS];

          g_assert_true (gin_luck_of_step (&before, unknown, &step, luck));
          g_assert_cmpfloat_with_epsilon (luck[0] + luck[1] + luck[2] + luck[3], 0, 0.01);
          for (GinSeat seat = 0; seat < rules.players; seat++)
            {
              const GinCards own = step.deal.hands[seat];

              sums[seat] += luck[seat];
              size += ABS (luck[seat]);
              step.deal.hands[seat] = own ? carried : 0;
              carried = own ? own : carried;
            }
        }
      g_assert_cmpfloat (size, >, 0.1);
      for (GinSeat seat = 0; seat < rules.players; seat++)
        g_assert_cmpfloat_with_epsilon (sums[seat], 0, 0.01);
    }
}

static void
test_a_good_deal_is_luck_and_a_forced_draw_no_decision (void)
{
  g_autoptr (GinAnalysis) passed = analyse (WAITS_FOR_GIN "1 pass\n2 pass\n");
  g_autoptr (GinAnalysis) drawn = analyse (WAITS_FOR_GIN "1 pass\n2 pass\n1 draw\n");

  g_assert_cmpfloat (passed->figures.luck[0], >, 20);
  g_assert_cmpint (passed->figures.skills[0].decisions, ==, 1);
  g_assert_cmpint (drawn->figures.skills[0].decisions, ==, 1);
  g_assert_cmpuint (drawn->swings->len, ==, 2);
}

/* Plays three hands with @level in the first seat, against medium. */
static void
watch (GinPosition *position, GinTendencies *tendencies, GinVariantId game, GinLevel level)
{
  const GinRules rules = gin_rules_standard (gin_variant_get (game));
  const GinSeed seed = gin_seed_from_number (5);
  GinStream stream = gin_stream_start (&seed);
  const GinTable *table = &position->match.table;

  gin_position_init (position, &rules);
  while (table->to_move != GIN_NO_SEAT
         || (table->hand_number < 3 && table->phase != GIN_PHASE_MATCH_OVER))
    if (table->to_move == GIN_NO_SEAT)
      gin_position_apply (position,
                          (GinStep){ GIN_STEP_DEAL, .deal = gin_deal_next (table, &stream) });
    else
      {
        const GinView *view = gin_position_get_mover (position);
        const GinMove move =
            view->seat == 0 && level == GIN_LEVEL_EXPERT
                ? gin_expert_best_quickly (view, 0, 0)
                : gin_bot_choose (view->seat == 0 ? level : GIN_LEVEL_MEDIUM, view, 0);

        gin_tendencies_note (&tendencies[view->seat], view, &move);
        gin_position_play (position, move);
      }
}

static void
test_tendencies_tell_players_apart (void)
{
  GinTendencies easy[GIN_MAX_SEATS] = { 0 };
  GinTendencies expert[GIN_MAX_SEATS] = { 0 };
  GinPosition position;

  watch (&position, easy, GIN_VARIANT_RUMMY, GIN_LEVEL_EASY);
  watch (&position, expert, GIN_VARIANT_RUMMY, GIN_LEVEL_EXPERT);
  g_assert_cmpfloat (gin_tendencies_get (&easy[0], GIN_TENDENCY_EASY_DISCARD), >, 0.8);
  g_assert_cmpfloat (gin_tendencies_get (&easy[1], GIN_TENDENCY_MEDIUM_DISCARD), >, 0.8);
  g_assert_cmpfloat (gin_tendencies_get (&easy[1], GIN_TENDENCY_EASY_DISCARD), <, 0.6);
  g_assert_cmpfloat (gin_tendencies_get (&easy[0], GIN_TENDENCY_LAYING), >, 0.7);
  g_assert_cmpfloat (gin_tendencies_get (&expert[0], GIN_TENDENCY_LAYING), <, 0);
  g_assert_cmpfloat (gin_tendencies_get (&expert[0], GIN_TENDENCY_EXPERT_DISCARD), >, 0.8);
}

static void
test_a_forecast_favours_the_better_player (void)
{
  for (GinVariantId game = GIN_VARIANT_RUMMY; game <= GIN_VARIANT_500_RUM; game++)
    {
      const GinRules rules = gin_rules_standard (gin_variant_get (game));
      const GinSeed seed = gin_seed_from_number (1);
      GinStream stream = gin_stream_start (&seed);
      GinTendencies seen[GIN_MAX_SEATS] = { 0 };
      GinPosition position;

      watch (&position, seen, game, GIN_LEVEL_EXPERT);
      gin_position_init (&position, &rules);
      gin_position_apply (
          &position,
          (GinStep){ GIN_STEP_DEAL, .deal = gin_deal_next (&position.match.table, &stream) });

      const GinTendencies swapped[GIN_MAX_SEATS] = { seen[1], seen[0] };
      const bool expert_moves = position.match.table.to_move == 0;

      g_assert_cmpfloat (gin_forecast_points (&position, expert_moves ? seen : swapped), >,
                         gin_forecast_points (&position, expert_moves ? swapped : seen) + 20);
    }
}

static void
test_a_choice_that_hardly_matters_is_no_decision (void)
{
  const GinView for_gin = gin_test_view ("game gin\n" GIN_TEST_DEAL (GIN_TEST_JUNK, "8H"), 0);
  const GinMove take = gin_move (GIN_MOVE_TAKE, 0, GIN_NO_CARD);
  g_auto (GinSave) save = gin_test_save (GIN_VARIANT_RUMMY, 1);
  g_autoptr (GinRecord) record = gin_save_read_record (&save);
  GinPosition position;
  GinDecision decision;
  int slight = 0;

  g_assert_true (gin_decision_judge (&decision, &for_gin, 0, take));
  gin_position_init (&position, &record->match.table.rules);
  for (guint i = 0; i < MIN (record->steps->len, 60); i++)
    {
      const GinStep *step = &g_array_index (record->steps, GinStep, i);

      if (step->type == GIN_STEP_MOVE
          && !gin_decision_judge (&decision, gin_position_get_mover (&position), i, step->move))
        {
          g_assert_false (gin_decision_is_mistake (&decision));
          slight += decision.cost > 0;
        }
      gin_position_apply (&position, *step);
    }
  g_assert_cmpint (slight, >, 0);
}

static void
test_the_hands_add_up_to_the_match (void)
{
  g_auto (GinSave) save = gin_test_save (GIN_VARIANT_GIN, 1);
  g_autoptr (GinRecord) record = gin_save_read_record (&save);
  g_autoptr (GinAnalysis) whole = gin_analysis_new (record, 0, GIN_EVERY_HAND, NULL);
  GinFigures sum = { 0 };

  for (int hand = 1; hand <= record->match.table.hand_number; hand++)
    {
      g_autoptr (GinAnalysis) part = gin_analysis_new (record, 0, hand, NULL);

      gin_figures_add (&sum, &part->figures);
    }
  g_assert_cmpint (sum.skills[1].decisions, ==, whole->figures.skills[1].decisions);
  g_assert_cmpfloat_with_epsilon (gin_skill_error (&sum.skills[1]),
                                  gin_skill_error (&whole->figures.skills[1]), 0.01);
  g_assert_cmpfloat_with_epsilon (sum.luck[0], whole->figures.luck[0], 0.01);
  g_assert_cmpfloat (gin_skill_error (&sum.skills[1]), >, 20);
}

static void
test_a_mistake_says_what_was_missed (void)
{
  static const struct
  {
    const char *record;
    GinDecisionKind kind;
    const char *missed;
  } cases[] = {
    { THROWS_GIN_AWAY, GIN_DECISION_KNOCKING, "You could have gone gin." },
    { "game gin\n" GIN_TEST_DEAL (GIN_TEST_JUNK, "8H") "1 pass\n", GIN_DECISION_TAKING,
      "You could have gone gin." },
    { "game rummy\n" GIN_TEST_DEAL (GIN_TEST_JUNK, "8H") "1 take\n1 discard 9C\n",
      GIN_DECISION_KNOCKING, "You could have gone out." },
    { "game gin\nscore 95 0\n" GIN_TEST_DEAL (GIN_TEST_JUNK, "2C") "1 take\n1 discard 9C\n",
      GIN_DECISION_KNOCKING, "You could have knocked." },
    { WAITS_FOR_GIN "1 pass\n", GIN_DECISION_TAKING, "You left a card that was worth taking." },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GinAnalysis) analysis = analyse (cases[i].record);
      const GinDecision *mistake = &g_array_index (analysis->mistakes, GinDecision, 0);

      g_assert_cmpuint (analysis->mistakes->len, >, 0);
      g_assert_cmpint (mistake->kind, ==, cases[i].kind);
      g_assert_cmpstr (gin_narrator_what_was_missed (mistake), ==, cases[i].missed);
    }
}

static bool
has_figures (GinTestGame *f, const char *list)
{
  return strstr (gin_test_rows_of (f, "results", list), "Skill and luck.") != NULL;
}

static void
test_the_figures_come_with_the_result (GinTestGame *f, gconstpointer data)
{
  G_GNUC_UNUSED g_autoptr (GinLiveAnalyser) analyser = gin_live_analyser_new (f->game);

  gin_test_start (f, "game gin\noption target 1\n" GIN_TEST_DEAL (GIN_TEST_JUNK, "8H") "1 take\n");
  gin_test_play (f, GIN_MOVE_KNOCK, "KD");
  gin_test_wait_until (has_figures (f, "summary"));
  gin_assert_contains (gin_test_rows_of (f, "results", "sheet"),
                       "You. 0 points lost for each hundred decisions. There were too few to judge "
                       "by. The cards gave you ");
  gin_assert_contains (gin_test_rows_of (f, "results", "summary"), "Luck: minus ");

  g_assert_true (gin_game_undo (f->game, GIN_UNDO));
  g_assert_false (has_figures (f, "sheet"));
  g_assert_true (gin_game_undo (f->game, GIN_REDO));
  gin_test_wait_until (has_figures (f, "summary"));
}

static void
test_a_replay_steps_through_its_key_moments (void)
{
  g_auto (GinSave) save = gin_test_save_record (THROWS_GIN_AWAY "1 resign\n", 1);
  g_autoptr (GinReplay) replay = gin_replay_new (&save);

  gin_test_wait_until (gin_replay_get_moments (replay)->len > 0);
  g_assert_null (gin_replay_get_mistake (replay));
  g_assert_true (gin_replay_step_moment (replay, 1));
  g_assert_cmpstr (gin_test_move_text (&gin_replay_get_mistake (replay)->made), ==, "discard 9C");
  gin_assert_contains (gin_replay_get_news (replay), "You could have gone gin. Better: Go gin");
  g_assert_false (gin_replay_step_moment (replay, 1));
  g_assert_true (gin_replay_step_moment (replay, -1));
  gin_assert_contains (gin_replay_get_news (replay), "That was good luck for you");
}

static void
count_call (int *calls)
{
  ++*calls;
}

static int
count_rated (GinMatchStore *store)
{
  const GinProgress progress = gin_progress_read (store, GIN_VARIANT_GIN, NULL);

  return gin_progress_sum (&progress, 0, GIN_MAX_PERIODS).matches;
}

static void
test_only_the_latest_matches_are_analysed (void)
{
  g_autoptr (GinMatchStore) store = gin_match_store_new_in_memory ();
  g_autoptr (GinHistoryAnalyser) analyser = gin_history_analyser_new (store);
  GinSave assisted = gin_test_save (GIN_VARIANT_GIN, 100);
  GinSave damaged = gin_test_save (GIN_VARIANT_GIN, 101);
  GinSaveInfo info;
  int analysed = 0;

  g_signal_connect_swapped (analyser, "analysed", G_CALLBACK (count_call), &analysed);
  assisted.info.assisted = true;
  *damaged.record = '!';
  gin_test_store (store, gin_test_save (GIN_VARIANT_GIN, 0));
  for (int i = 1; i <= GIN_MATCHES_TO_ANALYSE; i++)
    gin_test_store (store, gin_test_save_record (GIN_TEST_WIN, i));
  gin_test_store (store, assisted);
  gin_test_store (store, damaged);
  gin_test_wait_until (!gin_progress_find_unanalysed (store, GIN_ANALYSIS_VERSION, &info));
  g_assert_cmpint (analysed, ==, GIN_MATCHES_TO_ANALYSE);
  g_assert_cmpint (count_rated (store), ==, 0);

  /* As one that comes by sync does. */
  gin_test_store (store, gin_test_save (GIN_VARIANT_GIN, 102));
  gin_test_wait_until (count_rated (store) == 1);

  g_autoptr (GArray) due = gin_mistake_schedule_list_due (store, GIN_VARIANT_GIN, 1, 100);

  g_assert_cmpuint (due->len, ==, 6);
  g_assert_true (gin_progress_find_unanalysed (store, GIN_ANALYSIS_VERSION + 1, &info));
  g_assert_true (gin_match_editions_forget (store));
  g_assert_cmpint (gin_database_number (gin_database_query (
                       gin_match_store_get_database (store),
                       "SELECT (SELECT count (*) FROM analyses) + count (*) FROM mistakes")),
                   ==, 0);
}

/* Each has 100 decisions, of which @slips cost 3 points in safety, and one a point in taking. */
static void
store_matches (GinMatchStore *store, int first, int count, int slips)
{
  for (int number = first; number < first + count; number++)
    {
      g_auto (GinSave) save = gin_test_save_record (GIN_TEST_WIN, number);
      GinSkill skill = { 0 };

      gin_skill_add_decision (&skill, GIN_DECISION_TAKING, 1);
      for (int i = 1; i < 100; i++)
        gin_skill_add_decision (&skill, GIN_DECISION_SAFETY, i <= slips ? 3 : 0);
      gin_match_store_put (store, &save);
      g_assert_true (gin_progress_put (store, &save.info, GIN_ANALYSIS_VERSION, &skill,
                                       number % 2 ? 30 : -34));
    }
}

static char *
describe_progress (GinMatchStore *store)
{
  const GinProgress progress = gin_progress_read (store, GIN_VARIANT_GIN, NULL);
  g_autoptr (GPtrArray) rows = gin_progress_rows (&progress, gin_variant_get (GIN_VARIANT_GIN));

  return gin_rows_join (rows);
}

static void
test_progress_says_how_sure_it_is (void)
{
  g_autoptr (GinMatchStore) store = gin_match_store_new_in_memory ();

  store_matches (store, 0, 20, 8);
  store_matches (store, 20, 20, 7);

  g_autofree char *level = describe_progress (store);

  store_matches (store, 40, 20, 1);

  g_autofree char *better = describe_progress (store);

  gin_assert_contains (level, "In your last 20 rated matches, the points lost for each hundred "
                              "decisions were 22, give or take 3. "
                              "Before that it was 25. The difference may be chance. Where those "
                              "points go Safety: 21. Taking: 1. ");
  gin_assert_contains (level, "The cards cost you 2 points a match. Over so many matches, fair "
                              "deals usually stay within 10 either way.");
  gin_assert_contains (better, "Your standard: Expert. ");
  gin_assert_contains (better, "so you have improved.");
}

/* If this fails, the expert has changed: raise both versions, and write down the new pars. */
static void
test_the_par_is_that_of_its_version (void)
{
  g_autoptr (GString) pars = g_string_new (NULL);
  GinDay first = 0;

  g_assert_true (gin_day_parse ("2027-01-01", &first));
  g_string_printf (pars, "par %d, analysis %d:", GIN_PAR_VERSION, GIN_ANALYSIS_VERSION);
  for (GinDay day = first; day < first + 20; day++)
    {
      g_autoptr (GinRecord) deal = gin_day_deal (day);

      g_string_append_printf (pars, " %d", gin_par_of (deal));
    }
  g_assert_cmpstr (
      pars->str, ==,
      "par 1, analysis 1: 35 -37 26 -55 -39 35 30 -35 -42 -6 27 38 18 -29 44 64 -2 27 51 30");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/analysis/draws-average-zero",
                   test_the_draws_that_could_come_have_no_luck_between_them);
  g_test_add_func ("/analysis/deals-average-zero",
                   test_the_ways_to_hand_out_a_deal_have_no_luck_between_them);
  g_test_add_func ("/analysis/good-deal-and-forced-draw",
                   test_a_good_deal_is_luck_and_a_forced_draw_no_decision);
  g_test_add_func ("/analysis/hands-add-up", test_the_hands_add_up_to_the_match);
  g_test_add_func ("/analysis/what-was-missed", test_a_mistake_says_what_was_missed);
  gin_test_game_add ("/analysis/figures-come-with-the-result",
                     test_the_figures_come_with_the_result);
  g_test_add_func ("/analysis/key-moments", test_a_replay_steps_through_its_key_moments);
  g_test_add_func ("/analysis/only-the-latest-matches", test_only_the_latest_matches_are_analysed);
  g_test_add_func ("/analysis/progress", test_progress_says_how_sure_it_is);
  g_test_add_func ("/analysis/par", test_the_par_is_that_of_its_version);

  g_test_add_func ("/analysis/tendencies-tell-players-apart", test_tendencies_tell_players_apart);
  g_test_add_func ("/analysis/a-forecast-favours-the-better-player",
                   test_a_forecast_favours_the_better_player);
  g_test_add_func ("/analysis/a-choice-that-hardly-matters-is-no-decision",
                   test_a_choice_that_hardly_matters_is_no_decision);
  return g_test_run ();
}
