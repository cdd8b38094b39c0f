/* The cards that the player has selected, and what is done with them. Any move
 * clears it. Each request acts, or says why it cannot.
 *
 * Properties: game, plays. */
#pragma once

#include "model/game/gin-game.h"

#define GIN_TYPE_SELECTION (gin_selection_get_type ())
G_DECLARE_FINAL_TYPE (GinSelection, gin_selection, GIN, SELECTION, GinModel)

/* Make it before @game has a session. */
GinSelection *gin_selection_new (GinGame *game);

GinPlaysModel *gin_selection_get_plays (GinSelection *self);
GinCards gin_selection_get (GinSelection *self);
void gin_selection_set (GinSelection *self, GinCards cards);

/* Selects @card, or lets it go. */
void gin_selection_toggle (GinSelection *self, GinCard card);

/* Has Discard Rehearsal follow @card. For GIN_NO_CARD that is the one selected, or else the best.
 */
void gin_selection_point_at (GinSelection *self, GinCard card);

/* Knocks with the best melds, and with the selected card if that will do. */
void gin_selection_knock (GinSelection *self);

/* Melds the selection, or lays it off where it fits. With none, it selects the first offer. Returns
 * false, with nothing done or said, if it can be played in several ways and the player must choose.
 */
bool gin_selection_play (GinSelection *self);

/* The same for laying it off on the meld that holds @onto. */
bool gin_selection_lay_on (GinSelection *self, GinCard onto);
/* What to say after either of those has returned false. */
const char *gin_selection_ask_for_choice (GinSelection *self);

void gin_selection_discard (GinSelection *self);

/* Makes the play in that row of the plays model. */
void gin_selection_accept_offer (GinSelection *self, int position);

/* Says why no meld or layoff is on offer. */
void gin_selection_explain_no_offer (GinSelection *self);
