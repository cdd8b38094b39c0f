/* The analyses of the player's finished matches, and what they add up to. */
#pragma once

#include "bot/gin-skill.h"
#include "store/gin-match-store.h"

enum
{
  /* A match that is not among so many of the latest is left without an analysis. */
  GIN_MATCHES_TO_ANALYSE = 50,
  GIN_MATCHES_A_PERIOD = 5,
  GIN_MAX_PERIODS = 12
};

/* Some matches in a row. */
typedef struct
{
  int matches;
  gint64 ended_at; /* the last of them */
  GinSkill skill;
} GinProgressPeriod;

typedef struct
{
  GinProgressPeriod periods[GIN_MAX_PERIODS]; /* the latest first */
  int count;
  double luck; /* in all their matches */
  double luck_squares;
} GinProgress;

/* Finds the latest match that has no analysis of this @version, and should have. Of @info, it
 * fills in the id and the time. */
bool gin_progress_find_unanalysed (GinMatchStore *store, int version, GinSaveInfo *info);

/* Does nothing if the match is no longer as @info has it. */
bool gin_progress_put (GinMatchStore *store, const GinSaveInfo *info, int version,
                       const GinSkill *skill, double luck);

/* Of the matches that the statistics count, less those that were assisted or too short to rate.
 * @level is as for gin_statistics_read(). */
GinProgress gin_progress_read (GinMatchStore *store, GinVariantId game, const char *level);

/* The periods from @first up to @end as one. */
GinProgressPeriod gin_progress_sum (const GinProgress *progress, int first, int end);
