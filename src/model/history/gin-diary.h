/* What the player has made of the daily deals, from the attempts in the archive. */
#pragma once

#include "store/gin-archive.h"

typedef enum
{
  GIN_DIARY_MISSED,
  GIN_DIARY_BEGUN,
  GIN_DIARY_PLAYED
} GinDiaryState;

typedef struct
{
  GinDay day;
  GinDiaryState state; /* of the attempt that counts: the earliest that is not practice */
  int score;           /* the player's points less the computer's, once it is played */
  GinSaveId attempt;
  GinSaveId open_practice; /* empty unless a practice attempt is unfinished */
  int practices;           /* finished */
} GinDiaryDay;

typedef struct
{
  int current; /* today does not break it until today is over */
  int best;
} GinStreak;

/* By the system's clock. */
GinDay gin_diary_today (void);

/* A GinDiaryDay for each day with an attempt, the oldest first. */
GArray *gin_diary_read (GinArchive *archive);

GinDiaryDay gin_diary_find (const GArray *diary, GinDay day);

/* Days in a row that were played, or with @won, won. */
GinStreak gin_diary_streak (const GArray *diary, GinDay today, bool won);

/* Whether playing @day now would be, or go on with, the attempt that counts. */
bool gin_diary_would_count (GinArchive *archive, const GinDiaryDay *day, GinDay today);

/* The attempt to play at @day's deal: an unfinished one, or else a new one, which is stored. */
GinSave gin_diary_attempt (GinArchive *archive, GinDay day, GinDay today);
