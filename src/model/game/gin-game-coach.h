/* Help that the player asks for, and that a table may forbid. */
#pragma once

#include "model/game/gin-game.h"
#include "model/game/gin-review.h"

/* Says the move to make and why, or why there is no hint. */
void gin_game_hint (GinGame *game);

/* Whether the card tracker may be shown. If not, says why. */
bool gin_game_offer_tracker (GinGame *game);

/* Says the odds for the upcard, or for discarding @card. GIN_NO_CARD is the one being rehearsed. */
void gin_game_tell_odds (GinGame *game, GinCard card);

/* Starts a review of the last finished hand, or of the match once that is over. Otherwise says why
 * not, and returns NULL. */
GinReview *gin_game_review (GinGame *game);
