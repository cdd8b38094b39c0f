/* One request to the chosen leaderboard, made as this player. Any entries that it has under a
 * former token become the player's first. */
#pragma once

#include "net/transport/gin-service-call.h"
#include "store/gin-match-store.h"

/* Takes @request and @task, which returns the answer, or an error with a message for the player. */
void gin_leaderboard_call (GinMatchStore *store, const GinAddress *board, JsonObject *request,
                           GTask *task);
