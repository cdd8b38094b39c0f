#include "model/analysis/gin-position.h"

#include "bot/gin-critic.h"
#include "bot/gin-expert.h"
#include "bot/gin-plan-features.h"

void
gin_position_init (GinPosition *position, const GinRules *rules)
{
  gin_match_init (&position->match, rules);
  for (GinSeat seat = 0; seat < rules->players; seat++)
    gin_view_init (&position->views[seat], rules, seat);
}

void
gin_position_apply (GinPosition *position, GinStep step)
{
  GinEvents events;
  const GinRefusal refusal = gin_match_apply (&position->match, &step, &events);

  g_assert (refusal == GIN_ALLOWED);
  for (GinSeat seat = 0; seat < position->match.table.rules.players; seat++)
    gin_view_observe (&position->views[seat], &events);
}

void
gin_position_play (GinPosition *position, GinMove move)
{
  gin_position_apply (position, (GinStep){ GIN_STEP_MOVE, .move = move });
}

const GinView *
gin_position_get_mover (const GinPosition *position)
{
  return &position->views[position->match.table.to_move];
}

static float
count_finish (GinPosition position, const GinPlan *plan)
{
  const GinSeat seat = position.match.table.to_move;

  while (position.match.table.to_move == seat)
    gin_position_play (&position, gin_plan_next_move (plan, &position.views[seat]));

  return gin_outcome_lead (&position.match.table, seat);
}

/* The seat chooses by its own view, and only then is the critic shown the other hands. */
float
gin_position_forecast (const GinPosition *position, GinSeat seat)
{
  const GinView *view = &position->views[seat];
  GinEvaluation evaluation;
  GinCritic critic;

  if (view->table.counted)
    return gin_outcome_lead (&view->table, seat);

  g_return_val_if_fail (view->table.to_move == seat, 0);

  gin_evaluation_begin (&evaluation, gin_networks_for (view->table.rules.variant), view);

  const GinPlan plan = gin_expert_first_choice (&evaluation);

  if (plan.kind == GIN_PLAN_FINISH)
    return count_finish (*position, &plan);

  gin_critic_begin (&critic, &evaluation.networks->critic, &evaluation.opponent_features,
                    position->match.hands, NULL);

  return gin_plan_features_banked (view, &plan)
         + GIN_WORTH_UNIT * gin_critic_weigh (&critic, &plan)[GIN_OUTPUT_POINTS];
}
