#include "model/game/gin-practice.h"

static GinStep
turn_step (const GinStep *step, int players, GinSeat first)
{
  GinStep turned = *step;

  for (GinSeat seat = 0; seat < players; seat++)
    if (step->type == GIN_STEP_DEAL)
      turned.deal.hands[seat] = step->deal.hands[(seat + first) % players];
    else if (step->type == GIN_STEP_SCORE)
      turned.totals[seat] = step->totals[(seat + first) % players];
  if (step->type == GIN_STEP_DEAL)
    turned.deal.dealer = (step->deal.dealer + players - first) % players;
  else if (step->type == GIN_STEP_MOVE)
    turned.move.seat = (step->move.seat + players - first) % players;
  return turned;
}

GinRecord *
gin_practice_record (const GinRecord *record, GinSeat seat, guint first, guint end)
{
  const GinRules *rules = &record->match.table.rules;
  GinRecord *practice = gin_record_new (rules);

  for (guint i = first; i < end; i++)
    {
      const GinStep step =
          turn_step (&g_array_index (record->steps, GinStep, i), rules->players, seat);
      const GinRefusal refusal = gin_record_add (practice, &step);

      g_return_val_if_fail (refusal == GIN_ALLOWED, practice);
    }
  return practice;
}
