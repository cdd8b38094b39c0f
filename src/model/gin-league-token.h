/* Who the player is to a leaderboard. Devices that share a sync key are one player. */
#pragma once

#include "net/gin-json.h"
#include "store/gin-archive.h"

/* Sets the request's "token", and "former" if this device had another before it was linked. False
 * if the token cannot be stored, since it would then be a different one at the next start. */
bool gin_league_token_sign (GinArchive *archive, JsonObject *request);
