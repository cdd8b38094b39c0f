/* The daily deal's leaderboard. It is sent moves, never a score: it plays them against the daily
 * bot and counts the hand itself. */
#pragma once

#include "server/services/gin-service-runner.h"

extern const GinService gin_leaderboard_service;
