/* The Discard Rehearsal panel. It holds a copy of the view, so nothing done here reaches the match.
 *
 * Properties: active (a discard is due), choices (the hand from the best discard down, each with
 * its deadwood as caption), position (of the choice being rehearsed), rows (what that would
 * leave), answer (the same in a line), gives-up (the player could go out instead), route-label. The
 * choices stay while it is not active, since all but one of them will be wanted on the next turn.
 */
#pragma once

#include "model/base/gin-card-list.h"
#include "model/base/gin-model.h"
#include "model/text/gin-narrator.h"

#define GIN_TYPE_REHEARSAL_MODEL (gin_rehearsal_model_get_type ())
G_DECLARE_FINAL_TYPE (GinRehearsalModel, gin_rehearsal_model, GIN, REHEARSAL_MODEL, GinModel)

/* Starts again from the best discard. */
void gin_rehearsal_model_update (GinRehearsalModel *self, const GinNarrator *narrator);

/* Rehearses the choice at @position, if there is one. */
void gin_rehearsal_model_choose (GinRehearsalModel *self, int position);

/* Rehearses @card, or the best discard for GIN_NO_CARD. */
void gin_rehearsal_model_follow (GinRehearsalModel *self, GinCard card);

/* The card being rehearsed, or GIN_NO_CARD. */
GinCard gin_rehearsal_model_get_card (GinRehearsalModel *self);
