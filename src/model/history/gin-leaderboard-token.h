/* Who the player is to a leaderboard. Each board gets a token that is of no use on any other, and
 * devices that share a sync key are one player. */
#pragma once

#include "net/protocol/gin-address.h"
#include "net/protocol/gin-json.h"
#include "store/gin-match-store.h"
#include "util/gin-seeds.h"

/* Sets the request's "token", and "former" if this device had another before it was linked. False
 * if the player's secret cannot be stored, since it would then be another at the next start. */
bool gin_leaderboard_token_sign (GinMatchStore *store, const GinAddress *board,
                                 JsonObject *request);
/* An attempt's name on @board. One that another board knew would let it take the day's entry. */
GinSeedHex gin_leaderboard_token_name_attempt (const GinSaveId *attempt, const GinAddress *board);

/* The tokens that the chosen board still has entries under, and is to exchange for its own. */
bool gin_leaderboard_token_peek_former (GinMatchStore *store, GinSeed *token);
bool gin_leaderboard_token_drop_former (GinMatchStore *store, const GinSeed *token);
/* Adds the token that @board has had, for when it gets another identity. */
void gin_leaderboard_token_retire (GinMatchStore *store, const GinAddress *board);
void gin_leaderboard_token_clear_former (GinMatchStore *store);
