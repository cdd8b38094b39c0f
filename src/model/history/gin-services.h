/* What the app keeps running for one player, whichever match is on screen. */
#pragma once

#include "model/history/gin-history-analyser.h"
#include "model/history/gin-leaderboard-client.h"
#include "model/history/gin-sync.h"
#include "store/gin-saved-seats.h"

typedef struct
{
  GinSavedSeats *saved_seats;
  GinMatchStore *match_store;
  GinLeaderboardClient *leaderboard;
  GinSync *sync;
  GinHistoryAnalyser *analyser;
} GinServices;

/* With the data in @folder, or in the player's own if that is NULL. */
GinServices *gin_services_new (const char *folder);
GinServices *gin_services_ref (GinServices *services);
void gin_services_unref (GinServices *services);
