#include "bot/gin-outcome-values.h"

#include "bot/gin-portable-math.h"

#include <math.h>

/* A good player wins about this share of the hands, for about this many points each. */
static const float HANDS_WON = 0.58F;
static const float POINTS_A_HAND = 36;
/* A hand counts for no less than this much of the match, which is half of a close one's stake. */
static const float MIN_SWING = 0.15F;

int
gin_outcome_values_needed (const GinTable *table, GinSeat seat)
{
  const int last = gin_score_count_races (&table->rules) - 1;
  int race = 0;

  while (race < last && table->score.races[race].winner != GIN_NO_SEAT)
    race++;
  return MAX (table->rules.options[GIN_OPTION_TARGET] - table->score.races[race].totals[seat], 1);
}

int
gin_outcome_values_rivals_need (const GinTable *table, GinSeat seat)
{
  int minimum = G_MAXINT;

  for (GinSeat other = 0; other < table->rules.players; other++)
    if (other != seat && gin_seats_has (table->playing, other))
      minimum = MIN (minimum, gin_outcome_values_needed (table, other));
  return minimum;
}

float
gin_outcome_values_scale (const GinTable *table, float gain, float swing, float points)
{
  /* A little of the plain score keeps play sensible when the match is as good as decided. */
  const float plain = table->rules.variant->open_melds ? 0.1F : 0.03F;
  const float stake = table->doubled ? 2 * GIN_WORTH_UNIT : GIN_WORTH_UNIT;

  return plain * points + (1 - plain) * 2 * stake * gain / MAX (swing, MIN_SWING);
}

/* A race to win so many hands each, by the normal curve. */
static float
match_chance (int own, int theirs)
{
  if (own <= 0 || theirs <= 0)
    return (float) (own <= 0);

  const float wins = 1 + (float) (own - 1) / POINTS_A_HAND;
  const float losses = 1 + (float) (theirs - 1) / POINTS_A_HAND;
  const float lead = HANDS_WON * losses - (1 - HANDS_WON) * wins;

  return gin_normal_below (lead / sqrtf (HANDS_WON * (1 - HANDS_WON) * (wins + losses)));
}

/* A hand won, or with a @sign of -1 lost, by @bonus and a usual difference in deadwood. */
static float
value (const GinTable *table, GinSeat seat, int sign, int bonus)
{
  static const int differences[] = { 2, 7, 14, 27 };
  const int count = G_N_ELEMENTS (differences);
  const int own = gin_outcome_values_needed (table, seat);
  const int theirs = gin_outcome_values_rivals_need (table, seat);
  const int factor = table->doubled ? 2 : 1;
  const float now = match_chance (own, theirs);
  const float swing = match_chance (own - factor * GIN_WORTH_UNIT, theirs)
                      - match_chance (own, theirs - factor * GIN_WORTH_UNIT);
  float sum = 0;

  for (int i = 0; i < count; i++)
    {
      const int points = factor * (bonus + differences[i]);
      const float then =
          sign > 0 ? match_chance (own - points, theirs) : match_chance (own, theirs - points);

      sum += gin_outcome_values_scale (table, then - now, swing, (float) (sign * points));
    }
  return sum / (float) count;
}

GinOutcomeValues
gin_outcome_values_find (const GinTable *table, GinSeat seat)
{
  const int *options = table->rules.options;
  /* Gin is the commoner way to a bonus. */
  const int bonus = (2 * options[GIN_OPTION_GIN_BONUS] + options[GIN_OPTION_UNDERCUT_BONUS]) / 3;

  if (table->rules.variant->open_melds)
    return (GinOutcomeValues){ { GIN_WORTH_UNIT } };
  return (GinOutcomeValues){ { GIN_WORTH_UNIT, value (table, seat, 1, bonus),
                               value (table, seat, 1, 0), value (table, seat, -1, 0),
                               value (table, seat, -1, bonus) } };
}

float
gin_outcome_values_sum (const GinOutcomeValues *outcome_values, const float outputs[GIN_OUTPUTS])
{
  float sum = 0;

  for (size_t i = 0; i < G_N_ELEMENTS (outcome_values->points); i++)
    sum += outcome_values->points[i] * outputs[i];
  return sum;
}

float
gin_outcome_lead (const GinTable *table, GinSeat seat)
{
  int rivals = 0;
  int lead = 0;

  for (GinSeat other = 0; other < table->rules.players; other++)
    if (gin_seats_has (table->playing, other)
        && gin_rules_side (&table->rules, other) != gin_rules_side (&table->rules, seat))
      {
        rivals++;
        lead += table->result.points[seat] - table->result.points[other];
      }
  return (float) lead / (float) rivals;
}
