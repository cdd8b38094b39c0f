/* Matches between two bots, for tests and benchmarks. */
#pragma once

#include "bot/gin-bot.h"

/* Plays @matches to 100 from consecutive seeds, each run of deals once from either seat, and
 * returns how many @level won. */
int gin_duel_count_wins (GinLevel level, GinLevel opponent, uint64_t first_seed, int matches);
