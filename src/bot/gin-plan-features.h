/* What a plan leads to, told to a network: the same facts for a take as for the moves after it. */
#pragma once

#include "bot/gin-card-beliefs.h"
#include "bot/gin-plan.h"

/* What is the same for every plan: the rules, the score, the stock and the rival. */
void gin_plan_features_describe_table (const GinOpponentFeatures *opponent_features,
                                       const GinCardBeliefs *beliefs, GinInputs *inputs);

void gin_plan_features_describe_plan (const GinOpponentFeatures *opponent_features,
                                      const GinCardBeliefs *beliefs, const GinPlan *plan,
                                      GinInputs *inputs);

/* The lead in points on the table after the plan, which no network needs to guess. */
float gin_plan_features_banked (const GinView *view, const GinPlan *plan);

/* The table's openings once the seat has laid @cards. */
GinOpenings gin_plan_features_openings (const GinOpenings *before, GinCards cards);
