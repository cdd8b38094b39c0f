/* One column of the score pad: a race to the target, and the bonuses once it is won. */
#pragma once

#include "engine/gin-showdown.h"

typedef struct
{
  int totals[GIN_MAX_SEATS]; /* without match bonuses */
  int hands_won[GIN_MAX_SEATS];
  GinSeat winner; /* GIN_NO_SEAT while the race is on */
} GinScore;

/* What a seat adds to its total when the match is won, and the sum of it all. */
typedef struct
{
  int boxes;
  int game;
  int shutout;
  int final;
} GinBonuses;

/* Adds a hand's points, and finds the winner if a total has reached the target. */
void gin_score_add (GinScore *score, const GinRules *rules, const GinResult *result);

/* The bonuses are all 0 until there is a winner, and when the rules have none. */
GinBonuses gin_score_bonuses (const GinScore *score, const GinRules *rules, GinSeat seat);
