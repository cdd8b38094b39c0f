#include "model/analysis/gin-position.h"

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

void
gin_position_play_plan (GinPosition *position, const GinPlan *plan)
{
  const GinSeat seat = position->match.table.to_move;

  while (position->match.table.to_move == seat)
    gin_position_play (position, gin_plan_next_move (plan, &position->views[seat]));
}
