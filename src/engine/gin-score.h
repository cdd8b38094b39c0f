/* One column of the score pad: a race to the target, and the bonuses once it is won. */
#pragma once

#include "engine/gin-showdown.h"

typedef struct
{
  int totals[GIN_MAX_SEATS]; /* without match bonuses */
  int hands_won[GIN_MAX_SEATS];
  GinSeat winner;  /* GIN_NO_SEAT while the race is on */
  GinSeat quitter; /* who resigned or left, or GIN_NO_SEAT */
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

/* Whether the rules have bonuses, and someone has earned them by reaching the target. */
bool gin_score_has_bonuses (const GinScore *score, const GinRules *rules);
GinBonuses gin_score_bonuses (const GinScore *score, const GinRules *rules, GinSeat seat);
