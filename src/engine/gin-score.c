#include "engine/gin-score.h"

#include <string.h>

GinScore
gin_score_blank (void)
{
  GinScore score = { .winner = GIN_NO_SEAT, .quitter = GIN_NO_SEAT };

  for (int i = 0; i < GIN_MAX_RACES; i++)
    score.races[i].winner = GIN_NO_SEAT;
  return score;
}

int
gin_score_count_races (const GinRules *rules)
{
  return rules->options[GIN_OPTION_HOLLYWOOD] ? GIN_MAX_RACES : 1;
}

static int
first_open_race (const GinScore *score, const GinRules *rules)
{
  int race = 0;

  while (race < gin_score_count_races (rules) - 1 && score->races[race].winner != GIN_NO_SEAT)
    race++;
  return race;
}

static void
sum_races (GinScore *score)
{
  memset (score->totals, 0, sizeof score->totals);
  for (int i = 0; i < GIN_MAX_RACES; i++)
    for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
      score->totals[seat] += score->races[i].totals[seat];
}

void
gin_score_set (GinScore *score, const GinRules *rules, const int totals[GIN_MAX_SEATS])
{
  memcpy (score->races[first_open_race (score, rules)].totals, totals, sizeof score->totals);
  sum_races (score);
}

/* Of several sides past the target the highest wins. A tie goes to @favoured, or plays on. */
static GinSeat
find_winner (const GinRace *race, const GinRules *rules, GinSeat favoured)
{
  GinSeat leader = 0;
  bool tied = false;

  for (GinSeat side = 1; side < gin_rules_count_sides (rules); side++)
    if (race->totals[side] >= race->totals[leader])
      {
        tied = race->totals[side] == race->totals[leader];
        leader = side;
      }

  if (race->totals[leader] < rules->options[GIN_OPTION_TARGET])
    return GIN_NO_SEAT;
  if (favoured != GIN_NO_SEAT && race->totals[favoured] == race->totals[leader])
    return favoured;
  return tied ? GIN_NO_SEAT : leader;
}

static void
enter (GinRace *race, const GinRules *rules, const int points[GIN_MAX_SEATS], GinSeat side)
{
  for (GinSeat seat = 0; seat < rules->players; seat++)
    {
      race->gained[seat] = points[seat];
      race->totals[seat] += points[seat];
      race->boxes[seat] += gin_rules_side (rules, seat) == side;
    }
  race->winner = find_winner (race, rules, rules->variant->scores_melds ? GIN_NO_SEAT : side);
}

GinSeat
gin_score_round_leader (const GinScore *score)
{
  if (score->round[0] == score->round[1])
    return GIN_NO_SEAT;
  return score->round[0] > score->round[1] ? 0 : 1;
}

static void
add_to_round (GinScore *score, const GinRules *rules, const GinResult *result, bool first_hand)
{
  int margin[GIN_MAX_SEATS] = { 0 };

  for (GinSeat seat = 0; seat < rules->players; seat++)
    score->round[seat] = (first_hand ? 0 : score->round[seat]) + result->points[seat];
  if (first_hand)
    return;
  for (GinSeat seat = 0; seat < rules->players; seat++)
    margin[seat] = MAX (score->round[seat] - score->round[(seat + 1) % rules->players], 0);
  enter (&score->races[0], rules, margin, gin_score_round_leader (score));
}

/* A player's nth win counts in the first n races, and always in one that is open. */
static void
add_to_races (GinScore *score, const GinRules *rules, const GinResult *result)
{
  const int first = first_open_race (score, rules);
  const int wins = result->winner != GIN_NO_SEAT ? score->hands_won[result->winner] : 0;

  for (int i = first; i < gin_score_count_races (rules); i++)
    if (score->races[i].winner == GIN_NO_SEAT && (i == first || i < wins))
      enter (&score->races[i], rules, result->points, result->winner);
}

static GinSeat
find_match_winner (const GinScore *score, const GinRules *rules)
{
  int won[GIN_MAX_SEATS] = { 0 };
  GinSeat winner = GIN_NO_SEAT;

  for (int i = 0; i < gin_score_count_races (rules); i++)
    {
      const GinSeat side = score->races[i].winner;

      if (side == GIN_NO_SEAT)
        return GIN_NO_SEAT;
      if (2 * ++won[side] > gin_score_count_races (rules))
        winner = side;
    }
  return winner;
}

void
gin_score_add (GinScore *score, const GinRules *rules, const GinResult *result, int hand_number)
{
  for (int i = 0; i < GIN_MAX_RACES; i++)
    memset (score->races[i].gained, 0, sizeof score->races[i].gained);
  if (result->winner != GIN_NO_SEAT)
    score->hands_won[result->winner]++;
  if (gin_rules_has_partners (rules))
    add_to_round (score, rules, result, hand_number % 2 == 1);
  else
    add_to_races (score, rules, result);
  sum_races (score);
  score->winner = find_match_winner (score, rules);
}

void
gin_score_quit (GinScore *score, const GinRules *rules, GinSeat seat, bool resigns)
{
  const int sides = gin_rules_count_sides (rules);

  score->quitter = seat;
  for (int step = 1; resigns && step < sides; step++)
    {
      const GinSeat side = (seat + step) % sides;

      if (step == 1 || score->totals[side] > score->totals[score->winner])
        score->winner = side;
    }
}

static bool
is_shutout (const GinRace *race, const GinRules *rules)
{
  for (GinSeat side = 0; side < gin_rules_count_sides (rules); side++)
    if (side != race->winner && race->totals[side] != 0)
      return false;
  return true;
}

bool
gin_race_has_bonuses (const GinRace *race, const GinRules *rules)
{
  return rules->options[GIN_OPTION_BONUSES] && race->winner != GIN_NO_SEAT;
}

GinBonuses
gin_race_bonuses (const GinRace *race, const GinRules *rules, GinSeat seat)
{
  const bool won = gin_rules_side (rules, seat) == race->winner;
  GinBonuses bonuses = { .final = race->totals[seat] };

  if (!gin_race_has_bonuses (race, rules))
    return bonuses;

  bonuses.boxes = race->boxes[seat] * rules->options[GIN_OPTION_BOX_BONUS];
  bonuses.game = won ? rules->options[GIN_OPTION_GAME_BONUS] : 0;
  bonuses.final += bonuses.boxes + bonuses.game;

  const int shutouts[] = {
    [GIN_SHUTOUT_DOUBLE] = bonuses.final, [GIN_SHUTOUT_FLAT] = bonuses.game, [GIN_SHUTOUT_OFF] = 0
  };

  bonuses.shutout =
      won && is_shutout (race, rules) ? shutouts[rules->options[GIN_OPTION_SHUTOUT]] : 0;
  bonuses.final += bonuses.shutout;
  return bonuses;
}

int
gin_score_final (const GinScore *score, const GinRules *rules, GinSeat seat)
{
  int final = 0;

  for (int i = 0; i < gin_score_count_races (rules); i++)
    final += gin_race_bonuses (&score->races[i], rules, seat).final;
  return final;
}
