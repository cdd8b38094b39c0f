/* What a player does with selected cards in a rummy game. Each of these acts, or says why it
 * cannot. */
#pragma once

#include "model/game/gin-game.h"

/* Selects @card, or lets it go. */
void gin_game_toggle_card (GinGame *game, GinCard card);

/* Melds the selection, or lays it off where it fits. Returns false, with nothing done or said, if
 * it fits in several places and the player must choose. */
bool gin_game_play_selection (GinGame *game);

/* Lays the selection off on the meld that holds @onto. */
void gin_game_lay_selection_on (GinGame *game, GinCard onto);

void gin_game_discard_selection (GinGame *game);

/* Makes the play in that row of the plays model. */
void gin_game_accept_offer (GinGame *game, int position);

/* Says why no meld or layoff is on offer. */
void gin_game_explain_no_offer (GinGame *game);
