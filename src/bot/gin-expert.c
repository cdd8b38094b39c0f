#include "bot/gin-expert.h"

#include "bot/gin-endgame.h"
#include "bot/gin-evaluation.h"
#include "bot/gin-search.h"
#include "engine/gin-random.h"

#include <float.h>

typedef struct
{
  GinPlans plans;
  float worths[GIN_MAX_PLANS];
  int best;
  bool is_sure; /* nothing could be better, so the plans after the best are not weighed */
} Ranking;

static void
rank (Ranking *ranking, GinEvaluation *evaluation, float error, uint64_t random)
{
  gin_plans_find (&ranking->plans, evaluation->opponent_features.view);
  ranking->best = 0;
  ranking->is_sure = false;
  for (int i = 0; i < ranking->plans.count && !ranking->is_sure; i++)
    {
      const GinPlan *plan = &ranking->plans.plans[i];
      const float slip = (float) (gin_random_below (&random, 2001) - 1000) / 1000;

      ranking->worths[i] = gin_evaluation_weigh (evaluation, plan) + error * slip;
      ranking->is_sure = gin_evaluation_is_sure (evaluation, plan);
      if (ranking->is_sure || ranking->worths[i] > ranking->worths[ranking->best])
        ranking->best = i;
    }
}

static GinMove
get_best_move (const Ranking *ranking, const GinView *view)
{
  return gin_plan_next_move (&ranking->plans.plans[ranking->best], view);
}

GinMove
gin_expert_best_quickly (const GinView *view, float error, uint64_t random)
{
  GinEvaluation evaluation;
  Ranking ranking;

  gin_evaluation_begin (&evaluation, gin_networks_for (view->table.rules.variant), view);
  rank (&ranking, &evaluation, error, random);

  return get_best_move (&ranking, view);
}

GinPlan
gin_expert_first_choice (GinEvaluation *evaluation)
{
  Ranking ranking;

  rank (&ranking, evaluation, 0, 0);

  return ranking.plans.plans[ranking.best];
}

/* The networks, then the search, and then what counting proves. */
static void
rank_with_care (Ranking *ranking, GinEvaluation *evaluation, const GinView *view)
{
  gin_evaluation_begin (evaluation, gin_networks_for (view->table.rules.variant), view);
  rank (ranking, evaluation, 0, 0);
  gin_search_refine (evaluation, &ranking->plans, ranking->best, ranking->worths);
  for (int i = 0; i < ranking->plans.count && !ranking->is_sure; i++)
    if (ranking->worths[i] > ranking->worths[ranking->best])
      ranking->best = i;
  ranking->worths[ranking->best] +=
      gin_endgame_improve (view, &ranking->plans.plans[ranking->best]);
}

GinMove
gin_expert_best (const GinView *view)
{
  GinEvaluation evaluation;
  Ranking ranking;

  rank_with_care (&ranking, &evaluation, view);

  return get_best_move (&ranking, view);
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
      Ranking ranking;

      /* The table that the network is told of must be the one after the move. */
      evaluation->opponent_features.view = &after;
      evaluation->opponent_features.openings =
          gin_openings_of (&view->table.rules, &after.table.table_melds.melds);
      rank (&ranking, evaluation, 0, 0);
      evaluation->opponent_features.view = view;

      return ranking.is_sure ? FLT_MAX : ranking.worths[ranking.best];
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
find_correction (const Ranking *ranking, GinEvaluation *evaluation, const GinView *view,
                 const GinMove *move)
{
  int best = -1;

  for (int i = 0; i < ranking->plans.count && !ranking->is_sure; i++)
    {
      const GinMove first = gin_plan_next_move (&ranking->plans.plans[i], view);

      if (is_same_move (view, move, &first)
          && (best < 0 || ranking->worths[i] > ranking->worths[best]))
        best = i;
    }

  return best < 0 ? 0
                  : ranking->worths[best]
                        - gin_evaluation_weigh (evaluation, &ranking->plans.plans[best]);
}

GinJudgement
gin_expert_judge (const GinView *view, const GinMove *move)
{
  GinEvaluation evaluation;
  Ranking ranking;

  rank_with_care (&ranking, &evaluation, view);

  GinJudgement judgement = { get_best_move (&ranking, view), 0, ranking.plans.count > 1 };

  if (is_same_move (view, move, &judgement.best))
    return judgement;

  const float correction = find_correction (&ranking, &evaluation, view, move);
  const float worth = find_worth (&evaluation, view, move) + correction;

  judgement.cost = MAX (ranking.worths[ranking.best] - worth, 0);
  judgement.had_choice |= judgement.cost > 0;

  return judgement;
}
