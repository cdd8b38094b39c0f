/* How a hand ended, and what it scored. */
#pragma once

#include "engine/gin-meld.h"
#include "engine/gin-rules.h"

typedef enum
{
  GIN_OUTCOME_VOID,
  GIN_OUTCOME_KNOCK,
  GIN_OUTCOME_UNDERCUT,
  GIN_OUTCOME_GIN,
  GIN_OUTCOME_BIG_GIN,
  GIN_OUTCOME_OUT,
  GIN_OUTCOME_BLOCKED,
  GIN_N_OUTCOMES
} GinOutcome;

typedef enum
{
  GIN_UNDECIDED,
  GIN_WON,
  GIN_LOST
} GinVerdict;

typedef struct
{
  GinOutcome outcome;
  GinSeat knocker; /* both GIN_NO_SEAT unless someone knocked */
  GinSeat defender;
  GinSeat winner;            /* who won the showdown or went out, if anyone */
  int bonus;                 /* for gin or an undercut, before any doubling */
  int deadwood_unbroken;     /* the defender's, as in GinDefence */
  int points[GIN_MAX_SEATS]; /* partners each have their side's */
  GinLayout hands[GIN_MAX_SEATS];
} GinResult;

GinResult gin_result_void (void);

/* The outcome's name in JSON, such as "big-gin". */
const char *gin_outcome_name (GinOutcome outcome);
