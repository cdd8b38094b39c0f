#include "model/analysis/gin-puzzle.h"

#include "bot/gin-bot.h"
#include "bot/gin-expert.h"
#include "engine/gin-knock.h"
#include "engine/gin-plays.h"
#include "engine/gin-referee.h"
#include "model/analysis/gin-deep-search.h"
#include "model/analysis/gin-position.h"

enum
{
  /* Of the wrong answers, those that the expert likes best are searched. */
  RIVALS_SEARCHED = 2,
  /* A kind of decision that has given no puzzle in so many hands gives way to any other. */
  HANDS_FOR_A_KIND = 150
};

/* Far from the daily deals' seeds, and from any number that a person would give. */
#define FIRST_PUZZLE_SEED UINT64_C (0x9022000000000000)

/* In points. No wrong answer is nearer to the best than this, so none is a matter of taste. */
static const float CLEAR_COST = 1.5F;

static void
add_if_legal (GArray *answers, const GinView *view, GinMoveType type, GinCard card)
{
  const GinMove move = gin_move (type, view->seat, card);

  if (gin_referee_check (&view->table, view->hand, &move) == GIN_ALLOWED)
    g_array_append_val (answers, move);
}

GArray *
gin_puzzle_list_answers (const GinView *view)
{
  GArray *answers = gin_plays_find (view);
  const GinKnocks knocks = gin_knocks_find (view);

  for (int i = 0; i < knocks.count; i++)
    add_if_legal (answers, view, GIN_MOVE_KNOCK, knocks.knocks[i].card);
  for (int i = view->table.pile_count - 1; i >= 0; i--)
    add_if_legal (answers, view, GIN_MOVE_TAKE, view->table.pile[i]);
  add_if_legal (answers, view, GIN_MOVE_DRAW, GIN_NO_CARD);
  add_if_legal (answers, view, GIN_MOVE_PASS, GIN_NO_CARD);
  for (GinCards left = view->hand; left;)
    add_if_legal (answers, view, GIN_MOVE_DISCARD, gin_cards_pop (&left));

  return answers;
}

static int
compare_costs (gconstpointer a, gconstpointer b)
{
  const float first = ((const GinDecision *) a)->cost;
  const float second = ((const GinDecision *) b)->cost;

  return (first > second) - (first < second);
}

static bool
is_clear (const GinDecision *mistake, GCancellable *cancellable)
{
  g_autoptr (GArray) answers = gin_puzzle_list_answers (&mistake->view);
  g_autoptr (GArray) wrong = g_array_new (FALSE, FALSE, sizeof (GinDecision));
  GinMove rivals[1 + RIVALS_SEARCHED] = { mistake->made };
  int count = 1;

  for (guint i = 0; i < answers->len; i++)
    {
      GinDecision answer;

      gin_decision_judge (&answer, &mistake->view, 0, g_array_index (answers, GinMove, i));
      if (gin_decision_is_mistake (&answer) && answer.cost < CLEAR_COST)
        return false;
      if (gin_decision_is_mistake (&answer))
        g_array_append_val (wrong, answer);
    }
  g_array_sort (wrong, compare_costs);
  for (guint i = 0; i < MIN (wrong->len, RIVALS_SEARCHED); i++)
    if (g_array_index (wrong, GinDecision, i).cost != mistake->cost)
      rivals[count++] = g_array_index (wrong, GinDecision, i).made;

  /* The search shuffles the stock, whose order is no secret once the pile has been turned. */
  return wrong->len > 0 && wrong->len < answers->len && !mistake->view.table.stock_turned
         && gin_deep_search_confirms (&mistake->view, &mistake->better, rivals, count, cancellable);
}

bool
gin_puzzle_find_in_record (GinView *view, const GinRecord *record, GinSeat seat, guint step,
                           GCancellable *cancellable)
{
  if (step >= record->steps->len)
    return false;

  g_autoptr (GinRecord) before = gin_record_copy (record, step);
  const GinStep *made = &g_array_index (record->steps, GinStep, step);
  GinDecision decision;

  gin_record_view (before, seat, view);

  return made->type == GIN_STEP_MOVE && made->move.seat == seat
         && !gin_move_ends_match (made->move.type)
         && gin_decision_judge (&decision, view, step, made->move)
         && gin_decision_is_mistake (&decision) && is_clear (&decision, cancellable);
}

/* Experts play the hand. A puzzle is a point in it at which a lesser player would go wrong. */
static bool
find_in_hand (GinView *view, GinPosition *position, GinLevel level, GinDecisionKind kind,
              GCancellable *cancellable)
{
  while (!position->match.table.counted)
    {
      GinDecision decision;

      *view = *gin_position_get_mover (position);
      gin_decision_judge (&decision, view, 0, gin_bot_choose (level, view, 0));
      if (decision.cost >= CLEAR_COST && (kind == GIN_N_DECISION_KINDS || decision.kind == kind)
          && is_clear (&decision, cancellable))
        return true;
      gin_position_play (position, decision.better);
    }

  return false;
}

bool
gin_puzzle_find_daily (GinView *view, const GinVariant *variant, GinDay day, int number,
                       GCancellable *cancellable)
{
  const GinDecisionKind ending = variant->open_melds ? GIN_DECISION_MELDING : GIN_DECISION_KNOCKING;
  const GinDecisionKind kinds[GIN_DAILY_PUZZLES] = {
    GIN_DECISION_DISCARDING, GIN_DECISION_TAKING, GIN_DECISION_SAFETY,
    variant->open_melds || variant->knock_limit > 0 ? ending : GIN_DECISION_TAKING,
    GIN_N_DECISION_KINDS
  };
  const GinRules rules = gin_rules_standard (variant);
  const GinSeed seed = gin_seed_from_number (FIRST_PUZZLE_SEED + ((uint64_t) variant->id << 32)
                                             + (uint64_t) (day * GIN_DAILY_PUZZLES + number));
  GinStream stream = gin_stream_start (&seed);

  for (int hand = 0; !g_cancellable_is_cancelled (cancellable); hand++)
    {
      GinPosition position;

      gin_position_init (&position, &rules);
      gin_position_apply (
          &position,
          (GinStep){ GIN_STEP_DEAL, .deal = gin_deal_next (&position.match.table, &stream) });
      /* The first are easier. */
      if (find_in_hand (view, &position, number < 2 ? GIN_LEVEL_EASY : GIN_LEVEL_MEDIUM,
                        hand < HANDS_FOR_A_KIND ? kinds[number] : GIN_N_DECISION_KINDS,
                        cancellable))
        return true;
    }

  return false;
}
