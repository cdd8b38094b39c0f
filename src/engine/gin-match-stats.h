/* What one seat did in a match, as statistics count it. Partners share wins and points. */
#pragma once

#include "engine/gin-record.h"

typedef struct
{
  GinVerdict verdict; /* of the match */
  int hands;          /* finished, and played by this seat */
  int hands_won;      /* in which it scored the most */
  int gins;           /* big gin and going rummy too */
  int undercuts_made;
  int undercuts_suffered;
  int points;      /* in those hands */
  int total;       /* its score, with any bonuses */
  int rival_total; /* the best of its opponents' */
} GinMatchStats;

GinMatchStats gin_match_stats_of (const GinRecord *record, GinSeat seat);
