/* The sentences of the daily deal and its leaderboard. */
#pragma once

#include "model/base/gin-row.h"
#include "model/history/gin-daily-results.h"
#include "model/history/gin-leaderboard-client.h"

/* "Friday 25 December 2026", and "December 2026". */
char *gin_daily_date (GinDay day);
char *gin_daily_month (GinDay day);

/* A day of the calendar: its number is the title, and its one value the result in brief. */
GinRow *gin_daily_cell (const GinDailyResult *day, GinDay today);

/* How @day stands. @counts is whether playing would. */
void gin_daily_add_status (const GArray *results, GinDay day, GinDay today, bool counts,
                           GPtrArray *rows);

/* The streaks, and when the next deal comes. */
void gin_daily_add_streaks (const GArray *results, GinDay today, GPtrArray *rows);

/* How today's deal and the streak stand, in one text. */
char *gin_daily_summarize (const GArray *results, GinDay today);

/* A played day's result, with no word of the cards or of how the hand ended. */
char *gin_daily_share (const GArray *results, GinDay day);

void gin_daily_add_ranking (const GinRanking *ranking, GinPeriod period, GPtrArray *rows);

/* What stands in for a board: the player's own results of the day or its month. */
void gin_daily_add_own (const GArray *results, GinPeriod period, GinDay day, GPtrArray *rows);

/* Which board it is, and what has yet to reach it. */
void gin_daily_add_leaderboard (GinLeaderboardClient *leaderboard, GPtrArray *rows);
