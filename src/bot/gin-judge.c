#include "bot/gin-judge.h"

#include "bot/gin-endgame.h"
#include "bot/gin-thought.h"
#include "engine/gin-random.h"

#include <float.h>

typedef struct
{
  GinPlan plan;
  float worth;
  bool sure;
} Choice;

static Choice
choose (GinThought *thought, const GinView *view, float error, uint64_t random)
{
  Choice best = { .worth = -FLT_MAX };
  GinPlans plans;

  gin_plans_find (&plans, view);
  for (int i = 0; i < plans.count && !best.sure; i++)
    {
      const GinPlan *plan = &plans.plans[i];
      const float slip = (float) (gin_random_below (&random, 2001) - 1000) / 1000;
      const Choice choice = { *plan, gin_thought_weigh (thought, plan) + error * slip,
                              gin_thought_is_sure (thought, plan) };

      if (choice.sure || choice.worth > best.worth)
        best = choice;
    }
  return best;
}

GinMove
gin_judge_roughly (const GinView *view, float error, uint64_t random)
{
  GinThought thought;

  gin_thought_begin (&thought, gin_brain_for (view->table.rules.variant), view);

  const Choice choice = choose (&thought, view, error, random);

  return gin_plan_next_move (&choice.plan, view);
}

static Choice
choose_best (GinThought *thought, const GinView *view)
{
  Choice best = choose (thought, view, 0, 0);

  best.worth += gin_endgame_improve (view, &best.plan);
  return best;
}

GinMove
gin_judge_best (const GinView *view)
{
  GinThought thought;

  gin_thought_begin (&thought, gin_brain_for (view->table.rules.variant), view);

  const Choice choice = choose_best (&thought, view);

  return gin_plan_next_move (&choice.plan, view);
}

/* The best plan that begins with @move. */
static Choice
choose_after (GinThought *thought, const GinView *view, const GinMove *move)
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
      thought->clues.view = &after;
      thought->clues.openings =
          gin_openings_of (view->table.rules.variant, &after.table.board.melds);

      const Choice choice = choose (thought, &after, 0, 0);

      thought->clues.view = view;
      return choice;
    }
  return (Choice){ plan, gin_thought_weigh (thought, &plan), gin_thought_is_sure (thought, &plan) };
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
gin_judge_cost (const GinView *view, const GinMove *move)
{
  GinThought thought;

  gin_thought_begin (&thought, gin_brain_for (view->table.rules.variant), view);

  const Choice best = choose_best (&thought, view);
  const GinMove best_move = gin_plan_next_move (&best.plan, view);

  if (gin_move_ends_match (move->type) || is_same_move (view, move, &best_move))
    return 0;

  const Choice made = choose_after (&thought, view, move);

  return made.sure ? 0 : MAX (best.worth - made.worth, 0);
}
