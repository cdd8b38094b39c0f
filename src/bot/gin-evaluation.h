/* One decision as the trained networks see it: the opponent's features, the reading, and each
 * plan's worth. */
#pragma once

#include "bot/gin-card-beliefs.h"
#include "bot/gin-networks.h"
#include "bot/gin-outcome-values.h"
#include "bot/gin-plan.h"

typedef struct
{
  const GinNetworks *networks;
  GinOpponentFeatures opponent_features;
  GinCardBeliefs beliefs;
  GinOutcomeValues outcome_values;
  GinRuns runs; /* one for each plan */
} GinEvaluation;

/* @view must outlive the evaluation. */
void gin_evaluation_begin (GinEvaluation *evaluation, const GinNetworks *networks,
                           const GinView *view);

/* The plan's worth in points. It may be for a later moment of the same turn. */
float gin_evaluation_weigh (GinEvaluation *evaluation, const GinPlan *plan);

/* Whether nothing could be better: gin, or going out where only that scores. */
bool gin_evaluation_is_sure (const GinEvaluation *evaluation, const GinPlan *plan);

typedef struct
{
  GinPlans plans;
  float worths[GIN_MAX_PLANS];
  int best;
  bool is_sure; /* nothing could be better, so the plans after the best are not weighed */
} GinRatedPlans;

/* Finds the view's plans, and weighs them. */
void gin_evaluation_rate_plans (GinEvaluation *evaluation, GinRatedPlans *rated);

/* Begins with the trained networks, and then does that. */
void gin_evaluation_rate_view (GinEvaluation *evaluation, const GinView *view,
                               GinRatedPlans *rated);
