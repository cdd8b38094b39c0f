/* What a hand's points are worth at a score: the change in the chance of winning the match, scaled
 * back to points. The chances come from the hands noted so far. */
#pragma once

#include "engine/gin-table.h"

enum
{
  GIN_MAX_POINT_VALUE = 255 /* the most points to go, or in one hand, that are told apart */
};

typedef struct
{
  float hands[2][GIN_MAX_POINT_VALUE + 1]; /* won and lost, by their points */
  float chances[GIN_MAX_POINT_VALUE + 1]
               [GIN_MAX_POINT_VALUE + 1]; /* by the points that each side needs */
} GinPointValues;

void gin_point_values_init (GinPointValues *stakes);

void gin_point_values_note (GinPointValues *stakes, const GinResult *result, GinSeat seat);

/* Works the chances out again, and lets the older hands fade. */
void gin_point_values_update (GinPointValues *stakes);

/* The worth to @seat of the hand that is in play @before, and counted @after. */
float gin_point_values_worth (const GinPointValues *stakes, const GinTable *before,
                              const GinTable *after, GinSeat seat);
