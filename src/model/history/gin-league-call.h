/* One request to the chosen leaderboard, made as this player. Any entries that it has under a
 * former token become the player's first. */
#pragma once

#include "net/transport/gin-errand.h"
#include "store/gin-archive.h"

/* Takes @request and @task, which returns the answer, or an error with a message for the player. */
void gin_league_call (GinArchive *archive, const GinAddress *board, JsonObject *request,
                      GTask *task);
