#include "bot/gin-expert.h"

#include "bot/gin-endgame.h"
#include "bot/gin-evaluation.h"
#include "bot/gin-search.h"
#include "engine/gin-random.h"

#include <float.h>

static GinMove
get_best_move (const GinRatedPlans *rated, const GinView *view)
{
  return gin_plan_next_move (&rated->plans.plans[rated->best], view);
}

GinMove
gin_expert_best_quickly (const GinView *view, float error, uint64_t random)
{
  GinEvaluation evaluation;
  GinRatedPlans rated;

  gin_evaluation_rate_view (&evaluation, view, &rated);
  for (int i = 0; i < rated.plans.count && !rated.is_sure; i++)
    {
      rated.worths[i] += error * ((float) (gin_random_below (&random, 2001) - 1000) / 1000);
      if (i == 0 || rated.worths[i] > rated.worths[rated.best])
        rated.best = i;
    }

  return get_best_move (&rated, view);
}

/* Corrects the networks' ratings by the search, and then by what counting proves. */
static void
refine (GinRatedPlans *rated, const GinEvaluation *evaluation, const GinView *view)
{
  gin_search_refine (evaluation, rated);
  for (int i = 0; i < rated->plans.count && !rated->is_sure; i++)
    if (rated->worths[i] > rated->worths[rated->best])
      rated->best = i;
  rated->worths[rated->best] += gin_endgame_improve (view, &rated->plans.plans[rated->best]);
}

GinMove
gin_expert_best (const GinView *view)
{
  GinEvaluation evaluation;
  GinRatedPlans rated;

  gin_evaluation_rate_view (&evaluation, view, &rated);
  refine (&rated, &evaluation, view);

  return get_best_move (&rated, view);
}

/* Of the best plan that begins with @move, by the networks alone. A sure one has no equal. */
static float
find_worth (GinEvaluation *evaluation, const GinView *view, const GinMove *move)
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
      GinRatedPlans rated;

      /* The table that the network is told of must be the one after the move. */
      evaluation->opponent_features.view = &after;
      evaluation->opponent_features.openings =
          gin_openings_of (&view->table.rules, &after.table.table_melds.melds);
      gin_evaluation_rate_plans (evaluation, &rated);
      evaluation->opponent_features.view = view;

      return rated.is_sure ? FLT_MAX : rated.worths[rated.best];
    }

  return gin_evaluation_is_sure (evaluation, &plan) ? FLT_MAX
                                                    : gin_evaluation_weigh (evaluation, &plan);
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

/* What the search has added to the worth of the best plan that begins with @move. */
static float
find_correction (const GinRatedPlans *rough, const GinRatedPlans *rated, const GinView *view,
                 const GinMove *move)
{
  int best = -1;

  for (int i = 0; i < rated->plans.count && !rated->is_sure; i++)
    {
      const GinMove first = gin_plan_next_move (&rated->plans.plans[i], view);

      if (is_same_move (view, move, &first) && (best < 0 || rated->worths[i] > rated->worths[best]))
        best = i;
    }

  return best < 0 ? 0 : rated->worths[best] - rough->worths[best];
}

/* A take is as good as the best end to its turn, since that is chosen afterwards. */
static float
find_stake (const GinRatedPlans *rated, const GinView *view)
{
  const bool is_take_to_come = !gin_view_may (view, GIN_MOVE_DISCARD);
  float worst = FLT_MAX;

  if (rated->is_sure)
    return rated->plans.count > 1 ? FLT_MAX : 0;

  for (int i = 0; i < rated->plans.count; i++)
    {
      float worth = rated->worths[i];

      for (int j = 0; j < rated->plans.count && is_take_to_come; j++)
        if (rated->plans.plans[j].take == rated->plans.plans[i].take)
          worth = MAX (worth, rated->worths[j]);
      worst = MIN (worst, worth);
    }

  return rated->worths[rated->best] - worst;
}

GinJudgement
gin_expert_judge (const GinView *view, const GinMove *move)
{
  GinEvaluation evaluation;
  GinRatedPlans rough;

  gin_evaluation_rate_view (&evaluation, view, &rough);

  GinRatedPlans rated = rough;

  refine (&rated, &evaluation, view);

  GinJudgement judgement = { get_best_move (&rated, view), 0, find_stake (&rated, view) };

  if (is_same_move (view, move, &judgement.best))
    return judgement;

  const float correction = find_correction (&rough, &rated, view, move);
  const float worth = find_worth (&evaluation, view, move) + correction;

  judgement.cost = MAX (rated.worths[rated.best] - worth, 0);

  return judgement;
}
