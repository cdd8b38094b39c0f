#include "engine/gin-score.h"

/* Only a record's "score" line can put two seats past the target. The higher total wins then; a
 * tie goes to the winner of the hand, or plays on. */
static GinSeat
find_winner (const GinScore *score, const GinRules *rules, GinSeat hand_winner)
{
  GinSeat leader = 0;
  bool tied = false;

  for (GinSeat seat = 1; seat < rules->players; seat++)
    if (score->totals[seat] >= score->totals[leader])
      {
        tied = score->totals[seat] == score->totals[leader];
        leader = seat;
      }

  if (score->totals[leader] < rules->options[GIN_OPTION_TARGET])
    return GIN_NO_SEAT;
  if (hand_winner != GIN_NO_SEAT && score->totals[hand_winner] == score->totals[leader])
    return hand_winner;
  return tied ? GIN_NO_SEAT : leader;
}

void
gin_score_add (GinScore *score, const GinRules *rules, const GinResult *result)
{
  for (GinSeat seat = 0; seat < rules->players; seat++)
    score->totals[seat] += result->points[seat];
  if (result->winner != GIN_NO_SEAT)
    score->hands_won[result->winner]++;
  score->winner = find_winner (score, rules, result->winner);
}

static bool
is_shutout (const GinScore *score, const GinRules *rules)
{
  for (GinSeat seat = 0; seat < rules->players; seat++)
    if (seat != score->winner && score->totals[seat] != 0)
      return false;
  return true;
}

bool
gin_score_has_bonuses (const GinScore *score, const GinRules *rules)
{
  return rules->options[GIN_OPTION_BONUSES] && score->winner != GIN_NO_SEAT
         && score->quitter == GIN_NO_SEAT;
}

GinBonuses
gin_score_bonuses (const GinScore *score, const GinRules *rules, GinSeat seat)
{
  GinBonuses bonuses = { .final = score->totals[seat] };

  if (!gin_score_has_bonuses (score, rules))
    return bonuses;

  bonuses.boxes = score->hands_won[seat] * rules->options[GIN_OPTION_BOX_BONUS];
  bonuses.game = seat == score->winner ? GIN_GAME_BONUS : 0;
  bonuses.final += bonuses.boxes + bonuses.game;
  bonuses.shutout = seat == score->winner && is_shutout (score, rules) ? bonuses.final : 0;
  bonuses.final += bonuses.shutout;
  return bonuses;
}
