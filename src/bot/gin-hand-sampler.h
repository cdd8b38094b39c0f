/* Imagines hands for the rival, which on average agree with the seat's
 * beliefs. Drawing each card by its own chance would scatter them: a real hand has them in melds.
 * So one hand is changed a card at a time (Metropolis), under weights that lean towards whatever
 * the hands so far have had too little of. */
#pragma once

#include "bot/gin-card-beliefs.h"

typedef enum
{
  GIN_ROLE_MELDED,
  GIN_ROLE_IDLE,
  GIN_ROLE_WANTED,
  GIN_N_ROLES
} GinCardRole;

typedef struct
{
  const GinOpponentFeatures *opponent_features;
  uint64_t random;
  GinCards scope;
  GinCard cards[GIN_MAX_CARDS]; /* the unseen ones, those in the hand first */
  int held;
  int count;
  GinCards hand;
  float chances[GIN_N_ROLES][GIN_CARD_SLOTS];
  float weights[GIN_N_ROLES][GIN_CARD_SLOTS];
} GinHandSampler;

/* The same beliefs and @seed always give the same hands. */
void gin_hand_sampler_init (GinHandSampler *sampler, const GinOpponentFeatures *opponent_features,
                            const GinCardBeliefs *beliefs, uint64_t seed);

GinCards gin_hand_sampler_next (GinHandSampler *sampler);
