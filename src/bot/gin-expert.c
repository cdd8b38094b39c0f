#include "bot/gin-expert.h"

#include "bot/gin-endgame.h"
#include "bot/gin-evaluation.h"
#include "engine/gin-random.h"

#include <float.h>

typedef struct
{
  GinPlan plan;
  float worth;
  bool sure;
} Choice;

static Choice
choose (GinEvaluation *evaluation, const GinView *view, float error, uint64_t random)
{
  Choice best = { .worth = -FLT_MAX };
  GinPlans plans;

  gin_plans_find (&plans, view);
  for (int i = 0; i < plans.count && !best.sure; i++)
    {
      const GinPlan *plan = &plans.plans[i];
      const float slip = (float) (gin_random_below (&random, 2001) - 1000) / 1000;
      const Choice choice = { *plan, gin_evaluation_weigh (evaluation, plan) + error * slip,
                              gin_evaluation_is_sure (evaluation, plan) };

      if (choice.sure || choice.worth > best.worth)
        best = choice;
    }
  return best;
}

GinMove
gin_expert_best_quickly (const GinView *view, float error, uint64_t random)
{
  GinEvaluation evaluation;

  gin_evaluation_begin (&evaluation, gin_networks_for (view->table.rules.variant), view);

  const Choice choice = choose (&evaluation, view, error, random);

  return gin_plan_next_move (&choice.plan, view);
}

static Choice
choose_best (GinEvaluation *evaluation, const GinView *view)
{
  Choice best = choose (evaluation, view, 0, 0);

  best.worth += gin_endgame_improve (view, &best.plan);
  return best;
}

GinMove
gin_expert_best (const GinView *view)
{
  GinEvaluation evaluation;

  gin_evaluation_begin (&evaluation, gin_networks_for (view->table.rules.variant), view);

  const Choice choice = choose_best (&evaluation, view);

  return gin_plan_next_move (&choice.plan, view);
}

/* The best plan that begins with @move. */
static Choice
choose_after (GinEvaluation *evaluation, const GinView *view, const GinMove *move)
{
  GinPlan plan = { GIN_PLAN_FINISH, GIN_NO_CARD, GIN_NO_CARD, .laid = view->hand };

  if (move->type == GIN_MOVE_DISCARD && gin_view_may (view, GIN_MOVE_KNOCK)
      && gin_table_is_last_turn (&view->table))
    plan = gin_plan_plain_discard (view);
  else if (move->type != GIN_MOVE_TAKE && !gin_move_lays_cards (move->type))
    plan = gin_plan_of_move (view, move);
  else if (gin_move_cards_laid (move) != view->hand)
    {
      const GinView after = gin_view_after (view, move);

      /* The table that the network is told of must be the one after the move. */
      evaluation->opponent_features.view = &after;
      evaluation->opponent_features.openings =
          gin_openings_of (view->table.rules.variant, &after.table.table_melds.melds);

      const Choice choice = choose (evaluation, &after, 0, 0);

      evaluation->opponent_features.view = view;
      return choice;
    }
  return (Choice){ plan, gin_evaluation_weigh (evaluation, &plan),
                   gin_evaluation_is_sure (evaluation, &plan) };
}

static bool
is_same_move (const GinView *view, const GinMove *a, const GinMove *b)
{
  return a->type == b->type
         && (a->type == GIN_MOVE_DRAW
             || (gin_table_cards_moved (&view->table, a) == gin_table_cards_moved (&view->table, b)
                 && (a->melds.count == 0
                     || gin_melds_cards (&a->melds) == gin_melds_cards (&b->melds))));
}

float
gin_expert_cost (const GinView *view, const GinMove *move)
{
  GinEvaluation evaluation;

  gin_evaluation_begin (&evaluation, gin_networks_for (view->table.rules.variant), view);

  const Choice best = choose_best (&evaluation, view);
  const GinMove best_move = gin_plan_next_move (&best.plan, view);

  if (gin_move_ends_match (move->type) || is_same_move (view, move, &best_move))
    return 0;

  const Choice made = choose_after (&evaluation, view, move);

  return made.sure ? 0 : MAX (best.worth - made.worth, 0);
}
