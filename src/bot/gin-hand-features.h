/* How good a hand is now, and what the cards still to come could make of it. */
#pragma once

#include "bot/gin-card-beliefs.h"

void gin_hand_features_describe_gin (GinCards hand, GinCards loose, int knock_limit,
                                     const GinCardBeliefs *beliefs, GinInputs *inputs);

/* @openings include the melds held back in @hand. @pile is what could be dug out on a later turn.
 */
void gin_hand_features_describe_rummy (const GinRules *rules, const GinOpenings *openings,
                                       GinCards hand, GinCards loose, GinCards pile,
                                       const GinCardBeliefs *beliefs, GinInputs *inputs);
