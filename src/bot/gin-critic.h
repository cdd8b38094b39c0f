/* The critic: a network that is told every hand, though not the order of the stock, and says what a
 * plan will lead to. A bot tells it only hands that it has imagined. */
#pragma once

#include "bot/gin-networks.h"
#include "bot/gin-plan-features.h"

enum
{
  GIN_STYLE_INPUTS = 8
};

typedef struct
{
  const GinOpponentFeatures *opponent_features;
  const GinCards *hands;
  GinCardBeliefs truth; /* what a perfect reader would say */
  GinCardBeliefs rivals_truth;
  GinRuns runs; /* one for each plan */
} GinCritic;

/* @hands has each other seat's. Only training knows the rival's @style, which is otherwise NULL. */
void gin_critic_begin (GinCritic *critic, const GinNetwork *network,
                       const GinOpponentFeatures *opponent_features,
                       const GinCards hands[GIN_MAX_SEATS], const float style[GIN_STYLE_INPUTS]);

/* The inputs for a plan that does not end the hand. */
const GinInputs *gin_critic_describe (GinCritic *critic, const GinPlan *plan);

/* Returns the outputs, as GinOutput, for such a plan. */
const float *gin_critic_weigh (GinCritic *critic, const GinPlan *plan);
