/* What the player has made of the daily deals, from the attempts in the match store. */
#pragma once

#include "store/gin-match-store.h"

typedef enum
{
  GIN_DAILY_MISSED,
  GIN_DAILY_BEGUN,
  GIN_DAILY_PLAYED
} GinDailyState;

typedef struct
{
  GinDay day;
  GinDailyState state; /* of the attempt that counts: the earliest that is not practice */
  int score;           /* the player's points less the computer's, once it is played */
  GinSaveId attempt;
  GinSaveId open_practice; /* empty unless a practice attempt is unfinished */
  int practices;           /* finished */
} GinDailyResult;

typedef struct
{
  int current; /* today does not break it until today is over */
  int best;
} GinStreak;

/* By the system's clock. */
GinDay gin_daily_results_today (void);

/* A GinDailyResult for each day with an attempt, the oldest first. */
GArray *gin_daily_results_read (GinMatchStore *store);

GinDailyResult gin_daily_results_find (const GArray *results, GinDay day);

/* Days in a row that were played, or with @won, won. */
GinStreak gin_daily_results_streak (const GArray *results, GinDay today, bool won);

/* Whether playing @day now would be, or go on with, the attempt that counts. */
bool gin_daily_results_would_count (GinMatchStore *store, const GinDailyResult *day, GinDay today);

/* The attempt to play at @day's deal: an unfinished one, or else a new one, which is stored. */
GinSave gin_daily_results_attempt (GinMatchStore *store, GinDay day, GinDay today);
