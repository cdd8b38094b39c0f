/* Help that the player asks for, and that a table may forbid. */
#pragma once

#include "model/gin-game.h"

/* Says the move to make and why, or why there is no hint. */
void gin_game_hint (GinGame *game);

/* Whether the card tracker may be shown. If not, says why. */
bool gin_game_offer_tracker (GinGame *game);
