/* The review: what it finds, what it may know, and the way back to a decision. */
#include "model/game/gin-coach.h"
#include "model/game/gin-practice.h"
#include "model/game/gin-review.h"
#include "support/gin-test-game.h"

#define THROWS_GIN_AWAY(other_hand)                                                                \
  "game gin\n" GIN_TEST_DEAL (other_hand, "8H") "1 take\n1 discard 9C\n"
#define KNOCKER "AC 2C 3C AD 2D 3D 2S 3S 4S AH"

static GArray *
find_mistakes (const GinRecord *record, GinSeat seat)
{
  g_autoptr (GinAnalysis) analysis = gin_analysis_new (record, seat, GIN_EVERY_HAND, NULL);

  return g_array_ref (analysis->mistakes);
}

static GArray *
mistakes_of (const char *text)
{
  g_autoptr (GinRecord) record = gin_test_record (text);

  return find_mistakes (record, 0);
}

static void
test_hidden_cards_make_no_difference (void)
{
  g_autoptr (GArray) one = mistakes_of (THROWS_GIN_AWAY (GIN_TEST_JUNK));
  g_autoptr (GArray) other = mistakes_of (THROWS_GIN_AWAY (KNOCKER));
  const GinDecision *mistake = &g_array_index (one, GinDecision, 0);

  g_assert_cmpuint (one->len, ==, 1);
  g_assert_cmpuint (other->len, ==, 1);
  g_assert_cmpstr (gin_test_move_text (&mistake->made), ==, "discard 9C");
  gin_assert_contains (gin_test_move_text (&mistake->better), "knock KD");
  g_assert_cmpfloat (mistake->cost, >, 10);
  g_assert_cmpfloat (mistake->cost, ==, g_array_index (other, GinDecision, 0).cost);
}

static GinRecord *
play_hands (const GinRules *rules, int hands)
{
  GinRecord *record = gin_record_new (rules);
  const GinTable *table = &record->match.table;
  const GinSeed seed = gin_seed_from_number (1);
  GinStream stream = gin_stream_start (&seed);

  g_assert_cmpint (
      gin_record_add (record, &(GinStep){ .type = GIN_STEP_SCORE, .totals = { 3, 5, 3, 5 } }), ==,
      GIN_ALLOWED);
  while (table->hand_number < hands || !table->counted)
    {
      GinStep step = { .type = table->to_move == GIN_NO_SEAT ? GIN_STEP_DEAL : GIN_STEP_MOVE };
      GinView view;

      gin_record_view (record, table->to_move, &view);
      if (step.type == GIN_STEP_DEAL)
        step.deal = gin_deal_next (table, &stream);
      else
        step.move = gin_bot_choose (GIN_LEVEL_EASY, &view, 0);
      g_assert_cmpint (gin_record_add (record, &step), ==, GIN_ALLOWED);
    }
  return record;
}

static guint
check_mistakes (const GinRecord *record, GinSeat seat)
{
  g_autoptr (GArray) mistakes = find_mistakes (record, seat);

  for (guint i = 0; i < mistakes->len; i++)
    {
      const GinDecision *mistake = &g_array_index (mistakes, GinDecision, i);
      g_autoptr (GinRecord) again = gin_practice_record (record, seat, 0, mistake->step);
      GinStep better = { .type = GIN_STEP_MOVE, .move = mistake->better };

      g_assert_true (i == 0 || mistake->cost <= mistake[-1].cost);
      g_assert_cmphex (again->match.hands[0], ==, mistake->view.hand);
      g_assert_cmpint (again->match.table.score.totals[0], ==,
                       mistake->view.table.score.totals[seat]);
      better.move.seat = 0;
      g_assert_cmpint (gin_record_add (again, &better), ==, GIN_ALLOWED);
    }
  return mistakes->len;
}

static void
test_every_seat_of_every_game_can_try_again (void)
{
  for (GinVariantId game = 0; game < GIN_N_VARIANTS; game++)
    {
      guint found = 0;

      for (int players = GIN_MIN_SEATS; players <= GIN_MAX_SEATS; players++)
        {
          GinRules rules = gin_rules_for_table (gin_variant_get (game), players);

          rules.options[GIN_OPTION_TARGET] = 5000;

          g_autoptr (GinRecord) record = play_hands (&rules, rules.variant->open_melds ? 1 : 3);

          for (GinSeat seat = 0; seat < players; seat++)
            found += check_mistakes (record, seat);
        }
      g_assert_cmpuint (found, >, 0);
    }
}

static void
count_call (int *calls)
{
  ++*calls;
}

static void
test_only_a_finished_hand_is_reviewed (void)
{
  g_autoptr (GinSession) session = gin_test_session (THROWS_GIN_AWAY (KNOCKER));
  g_autoptr (GinGame) game = gin_game_new ();
  g_autoptr (GinCoach) coach = gin_coach_new (game);
  int finished = 0;

  gin_game_set_session (game, session);
  g_assert_null (gin_coach_review (coach));
  gin_test_wait_until (gin_game_get_view (game)->table.counted);
  g_assert_true (gin_game_next_hand (game));
  g_assert_finalize_object (gin_coach_review (coach));

  g_autoptr (GinReview) review = gin_coach_review (coach);
  g_autofree char *subject = gin_review_describe (review);

  g_signal_connect_swapped (review, "finished", G_CALLBACK (count_call), &finished);
  gin_test_wait_until (finished == 1);
  g_assert_cmpstr (subject, ==, "Hand 1");
  g_assert_cmpuint (gin_review_count (review), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/review/hidden-cards-make-no-difference", test_hidden_cards_make_no_difference);
  g_test_add_func ("/review/every-seat-can-try-again", test_every_seat_of_every_game_can_try_again);
  g_test_add_func ("/review/only-a-finished-hand", test_only_a_finished_hand_is_reviewed);
  return g_test_run ();
}
