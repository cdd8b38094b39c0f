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
  GinInputs inputs; /* these two are of the plan weighed last */
  GinActivity activity;
  int table_width; /* of the inputs that all plans share */
  GinSharedSums table_sums;
} GinEvaluation;

/* @view must outlive the evaluation. */
void gin_evaluation_begin (GinEvaluation *evaluation, const GinNetworks *networks,
                           const GinView *view);

/* The plan's worth in points. It may be for a later moment of the same turn. */
float gin_evaluation_weigh (GinEvaluation *evaluation, const GinPlan *plan);

/* Whether nothing could be better: gin, or going out where only that scores. */
bool gin_evaluation_is_sure (const GinEvaluation *evaluation, const GinPlan *plan);
