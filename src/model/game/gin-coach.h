/* Help that the player asks for, and that a table may forbid.
 *
 * Properties: game, can-hint (in this hand), can-track, can-review. */
#pragma once

#include "model/game/gin-game.h"
#include "model/game/gin-review.h"

#define GIN_TYPE_COACH (gin_coach_get_type ())
G_DECLARE_FINAL_TYPE (GinCoach, gin_coach, GIN, COACH, GinModel)

GinCoach *gin_coach_new (GinGame *game);

/* Says and marks the move to make, and why; or says why there is no hint. */
void gin_coach_hint (GinCoach *self);

/* Whether the card tracker may be shown. If not, says why. */
bool gin_coach_offer_tracker (GinCoach *self);

/* Says the odds for the upcard, or for discarding @card. GIN_NO_CARD is the one being rehearsed. */
void gin_coach_tell_odds (GinCoach *self, GinCard card);

/* Starts a review of the last finished hand, or of the match once that is over. Otherwise says why
 * not, and returns NULL. */
GinReview *gin_coach_review (GinCoach *self);
