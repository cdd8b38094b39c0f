/* How a hand of the gin family is counted once the cards are turned up. */
#pragma once

#include "engine/gin-meld.h"
#include "engine/gin-rules.h"

typedef enum
{
  GIN_OUTCOME_VOID,
  GIN_OUTCOME_KNOCK,
  GIN_OUTCOME_UNDERCUT,
  GIN_OUTCOME_GIN,
  GIN_OUTCOME_BIG_GIN
} GinOutcome;

typedef struct
{
  GinCards cards; /* empty for a seat that sat the hand out */
  GinMelds melds;
  GinCards laid_off;
  int deadwood;
  int deadwood_unbroken; /* as in GinDefence */
} GinShownHand;

typedef struct
{
  GinOutcome outcome;
  GinSeat knocker; /* these three are GIN_NO_SEAT in a void hand */
  GinSeat defender;
  GinSeat winner;
  int bonus; /* the part of the winner's points that is a gin or undercut bonus */
  int points[GIN_MAX_SEATS];
  GinShownHand hands[GIN_MAX_SEATS];
} GinResult;

/* Counts the hand that @knocker ended by showing @melds, or a void one if that is GIN_NO_SEAT. */
GinResult gin_showdown_count (const GinRules *rules, const GinCards hands[GIN_MAX_SEATS],
                              GinSeat knocker, const GinMelds *melds);

/* The outcome's name in JSON, such as "big-gin". */
const char *gin_outcome_name (GinOutcome outcome);
