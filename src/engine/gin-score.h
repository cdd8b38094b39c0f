/* The score pad: one race to the target, or Hollywood's three, and the bonuses once a race is won.
 * Figures are by seat, and partners each have their side's. */
#pragma once

#include "engine/gin-result.h"

enum
{
  GIN_MAX_RACES = 3
};

typedef struct
{
  int totals[GIN_MAX_SEATS]; /* without bonuses */
  int gained[GIN_MAX_SEATS]; /* from the last hand */
  int boxes[GIN_MAX_SEATS];
  GinSeat winner; /* GIN_NO_SEAT while the race is on */
} GinRace;

typedef struct
{
  GinRace races[GIN_MAX_RACES];
  int totals[GIN_MAX_SEATS]; /* the races' sums */
  int hands_won[GIN_MAX_SEATS];
  int round[GIN_MAX_SEATS]; /* partners' points in the round being played, or just ended */
  GinSeat winner;           /* of partners, the lower seat */
  GinSeat quitter;          /* who resigned or left, or GIN_NO_SEAT */
} GinScore;

/* What a seat adds to its total when a race is won, and the sum of it all. */
typedef struct
{
  int boxes;
  int game;
  int shutout;
  int final;
} GinBonuses;

GinScore gin_score_blank (void);
int gin_score_count_races (const GinRules *rules);

/* Sets the totals of the first race that is still open. */
void gin_score_set (GinScore *score, const GinRules *rules, const int totals[GIN_MAX_SEATS]);

/* Adds the match's @hand_number-th hand, and finds any winner. */
void gin_score_add (GinScore *score, const GinRules *rules, const GinResult *result,
                    int hand_number);

/* Ends the match. If @seat resigns, the leader among its opponents wins. */
void gin_score_quit (GinScore *score, const GinRules *rules, GinSeat seat, bool resigns);

/* The side with more points in the round, or GIN_NO_SEAT. */
GinSeat gin_score_round_leader (const GinScore *score);

/* Whether the rules have bonuses, and someone has earned them by winning the race. */
bool gin_race_has_bonuses (const GinRace *race, const GinRules *rules);
GinBonuses gin_race_bonuses (const GinRace *race, const GinRules *rules, GinSeat seat);

/* The seat's total over all races, with the bonuses earned. */
int gin_score_final (const GinScore *score, const GinRules *rules, GinSeat seat);
