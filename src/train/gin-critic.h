/* The inputs of the critic: a network that sees every hand, though not the order of the stock, and
 * learns what the trainee will score from there. It exists only in training. */
#pragma once

#include "bot/gin-card-beliefs.h"
#include "bot/gin-plan.h"
#include "engine/gin-match.h"
#include "train/gin-sparring-partner.h"

typedef struct
{
  const GinOpponentFeatures *opponent_features;
  const GinMatch *match;
  GinCardBeliefs truth; /* what a perfect reader would say */
  GinCardBeliefs rivals_truth;
  GinInputs inputs;
  int table_width; /* of the inputs that all plans share */
  int table_count;
} GinCritic;

void gin_critic_begin (GinCritic *critic, const GinOpponentFeatures *opponent_features,
                       const GinMatch *match, const GinSparringPartner *sparring);

/* Sets the member @inputs. */
void gin_critic_describe (GinCritic *critic, const GinPlan *plan);
