/* What each way for a hand to end is worth at this score. The player network says how likely a plan
 * makes each, so that it need not learn every score and bonus afresh. */
#pragma once

#include "bot/gin-network.h"
#include "engine/gin-table.h"

/* These are the outputs of the player network and the critic. Of the player's, only differences
 * between plans mean anything, except for the chance of an undercut. */
typedef enum
{
  GIN_OUTPUT_REST, /* what the endings do not explain; in the rummy family, all of the worth */
  GIN_OUTPUT_BONUS_WIN,
  GIN_OUTPUT_PLAIN_WIN,
  GIN_OUTPUT_PLAIN_LOSS,
  GIN_OUTPUT_BONUS_LOSS,
  GIN_OUTPUT_UNDERCUT, /* for a knock, as a chance */
  GIN_OUTPUT_POINTS, /* the critic's alone: the lead that the hand will bring, whatever the score */
} GinOutput;

enum
{
  GIN_WORTH_UNIT = 25 /* the points that GIN_OUTPUT_REST stands for, about those of a hand */
};

typedef struct
{
  float points[GIN_OUTPUT_UNDERCUT];
} GinOutcomeValues;

/* The points that @seat still needs, in the first race that is open. */
int gin_outcome_values_needed (const GinTable *table, GinSeat seat);

/* The least that any seat playing against @seat still needs. */
int gin_outcome_values_rivals_need (const GinTable *table, GinSeat seat);

/* Scales the @gain in the chance of winning the match to points. @swing is the difference that a
 * hand of GIN_WORTH_UNIT points makes to it, won or lost, and @points is the plain result. */
float gin_outcome_values_scale (const GinTable *table, float gain, float swing, float points);

GinOutcomeValues gin_outcome_values_find (const GinTable *table, GinSeat seat);

/* The worth in points of a network's @outputs. */
float gin_outcome_values_sum (const GinOutcomeValues *outcome_values,
                              const float outputs[GIN_OUTPUTS]);

/* What @seat has gained on the average opponent in the hand that @table has counted. */
float gin_outcome_lead (const GinTable *table, GinSeat seat);
