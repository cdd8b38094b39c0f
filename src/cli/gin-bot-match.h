/* Whole matches between two bots. This referees them, and each bot still gets only its view. */
#pragma once

#include "bot/gin-bot.h"

/* Whether @level beats @opponent in match @number of the series that @seed names. Matches 2n and
 * 2n + 1 have the same run of deals, with the seats swapped. @rules are for two players. */
bool gin_bot_match_is_won (const GinRules *rules, GinLevel level, GinLevel opponent, uint64_t seed,
                           uint64_t number);
