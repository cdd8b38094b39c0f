#include "train/gin-point-values.h"

#include "bot/gin-outcome-values.h"

#include <string.h>

enum
{

  MATCH_VALUE = 50 /* in 500 Rum, where otherwise a point is a point */
};

void
gin_point_values_init (GinPointValues *stakes)
{
  memset (stakes, 0, sizeof *stakes);
  for (int points = 1; points <= 2 * GIN_WORTH_UNIT; points++)
    stakes->hands[0][points] = stakes->hands[1][points] = 1;
  gin_point_values_update (stakes);
}

void
gin_point_values_note (GinPointValues *stakes, const GinResult *result, GinSeat seat)
{
  if (result->winner != GIN_NO_SEAT)
    stakes->hands[result->winner != seat]
                 [CLAMP (result->points[result->winner], 1, GIN_MAX_POINT_VALUE)]++;
}

static float
chance_at (const GinPointValues *stakes, int own, int theirs)
{
  if (own <= 0 || theirs <= 0)
    return (float) (own <= 0);
  return stakes->chances[MIN (own, GIN_MAX_POINT_VALUE)][MIN (theirs, GIN_MAX_POINT_VALUE)];
}

void
gin_point_values_update (GinPointValues *stakes)
{
  float sum = 0;

  for (int points = 1; points <= GIN_MAX_POINT_VALUE; points++)
    sum += (stakes->hands[0][points] /= 2) + (stakes->hands[1][points] /= 2);
  for (int own = 1; own <= GIN_MAX_POINT_VALUE; own++)
    for (int theirs = 1; theirs <= GIN_MAX_POINT_VALUE; theirs++)
      {
        float chance = 0;

        for (int points = 1; points <= GIN_MAX_POINT_VALUE; points++)
          chance += stakes->hands[0][points] * chance_at (stakes, own - points, theirs)
                    + stakes->hands[1][points] * chance_at (stakes, own, theirs - points);
        stakes->chances[own][theirs] = chance / sum;
      }
}

float
gin_point_values_worth (const GinPointValues *stakes, const GinTable *before, const GinTable *after,
                        GinSeat seat)
{
  const GinSeat winner = after->score.winner;
  const float plain = gin_outcome_lead (after, seat);

  if (after->rules.variant->scores_melds)
    return plain
           + (float) (winner == GIN_NO_SEAT ? 0 : (winner == seat ? MATCH_VALUE : -MATCH_VALUE));

  const int own = gin_outcome_values_needed (before, seat);
  const int theirs = gin_outcome_values_rivals_need (before, seat);
  const int stake = before->doubled ? 2 * GIN_WORTH_UNIT : GIN_WORTH_UNIT;
  const float swing =
      chance_at (stakes, own - stake, theirs) - chance_at (stakes, own, theirs - stake);
  const float chance = winner != GIN_NO_SEAT
                           ? (float) (winner == seat)
                           : chance_at (stakes, gin_outcome_values_needed (after, seat),
                                        gin_outcome_values_rivals_need (after, seat));

  return gin_outcome_values_scale (before, chance - chance_at (stakes, own, theirs), swing, plain);
}
