#include "model/analysis/gin-decision.h"

#include "bot/gin-expert.h"
#include "bot/gin-odds.h"
#include "bot/gin-plan.h"
#include "engine/gin-knock.h"
#include "engine/gin-way-out.h"

/* A discard is put down to safety if its chance of being used is greater by this much. */
static const float RISKIER = 0.12F;
/* In points. Counting choices that hardly matter would flatter a player who drags hands out. */
static const float REAL_STAKE = 2;

bool
gin_decision_is_mistake (const GinDecision *decision)
{
  return decision->cost >= 1;
}

int
gin_decision_points (const GinDecision *decision)
{
  return (int) ((2 * decision->cost + 1) / 2);
}

static bool
leads_to_finish (const GinView *view, const GinMove *move)
{
  const GinCards rest = view->hand & ~gin_table_cards_moved (&view->table, move);

  if (move->type == GIN_MOVE_KNOCK)
    return gin_view_deadwood (view, rest) == 0;
  if (move->type != GIN_MOVE_TAKE && (rest == 0 || !gin_move_lays_cards (move->type)))
    return rest == 0;

  const GinView after = gin_view_after (view, move);
  const GinKnocks knocks = gin_knocks_find (&after);

  return view->table.rules.variant->open_melds ? gin_way_out_find (&after, NULL)
                                               : knocks.count > 0 && knocks.knocks[0].deadwood == 0;
}

bool
gin_decision_missed_finish (const GinDecision *decision)
{
  return leads_to_finish (&decision->view, &decision->better)
         && !leads_to_finish (&decision->view, &decision->made);
}

static GinDecisionKind
find_kind (const GinDecision *decision)
{
  const GinView *view = &decision->view;
  const GinMove *made = &decision->made;
  const GinMove *better = &decision->better;

  if (!gin_view_may (view, GIN_MOVE_DISCARD))
    return GIN_DECISION_TAKING;
  if (made->type == GIN_MOVE_KNOCK || better->type == GIN_MOVE_KNOCK
      || gin_decision_missed_finish (decision))
    return GIN_DECISION_KNOCKING;
  if (gin_move_lays_cards (made->type) || gin_move_lays_cards (better->type))
    return GIN_DECISION_MELDING;

  return gin_odds_use (view, (GinRival){ 0 }, made->card)
                 >= gin_odds_use (view, (GinRival){ 0 }, better->card) + RISKIER
             ? GIN_DECISION_SAFETY
             : GIN_DECISION_DISCARDING;
}

static int
count_own_turns (const GinView *view)
{
  int turns = gin_view_may (view, GIN_MOVE_DISCARD) ? 0 : 1;

  for (int i = 0; i < view->turn_count; i++)
    turns += view->turns[i].seat == view->seat;

  return turns;
}

bool
gin_decision_judge (GinDecision *decision, const GinView *view, guint step, GinMove move)
{
  /* The card that a draw brought was not known when it was chosen. */
  move.card = move.type == GIN_MOVE_DRAW ? GIN_NO_CARD : move.card;

  const GinJudgement judgement = gin_expert_judge (view, &move);

  *decision =
      (GinDecision){ step, count_own_turns (view), *view, move, judgement.best, judgement.cost };
  if (judgement.cost > 0)
    decision->kind = find_kind (decision);

  return judgement.stake >= REAL_STAKE || gin_decision_is_mistake (decision);
}
