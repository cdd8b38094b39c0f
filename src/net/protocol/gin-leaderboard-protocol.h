/* The daily deal's leaderboard as it travels (docs/protocol.md). */
#pragma once

#include "engine/gin-day.h"
#include "net/protocol/gin-request.h"

#define GIN_RANKING_PATH "/v1/board"

/* The error codes that only the leaderboard has. */
#define GIN_RANKING_FUTURE_DAY "future-day"
#define GIN_RANKING_UNSUPPORTED_BOT "unsupported-bot"

enum
{
  GIN_MAX_RANKING_ROWS = 50
};

typedef enum
{
  GIN_PERIOD_DAY,
  GIN_PERIOD_MONTH,
  GIN_N_PERIODS
} GinPeriod;

typedef struct
{
  int rank; /* equal scores share one */
  GinName name;
  int score;
  int days;
  bool own;
} GinRankingRow;

typedef struct
{
  int players;
  int count;
  GinRankingRow places[GIN_MAX_RANKING_ROWS]; /* the best */
  GinRankingRow own;                          /* its rank is 0 if the player has no place */
} GinRanking;

JsonObject *gin_ranking_write (const GinRanking *ranking);
bool gin_ranking_read (JsonObject *message, GinRanking *ranking);

/* Both use the member "day", and the second "period" too. */
bool gin_ranking_get_day (JsonObject *message, GinDay *day);
bool gin_ranking_get_period (JsonObject *message, GinPeriod *period, GinDay *day);

/* The request for the board of @day, or of its month. */
JsonObject *gin_ranking_request (GinPeriod period, GinDay day);

/* The request that enters the first seat's moves of @record, but for who sends it. */
JsonObject *gin_ranking_submission (GinDay day, int bot, const GinRecord *record);
