/* Sorting the player's hand and arranging it card by card. Neither is a move. */
#pragma once

#include "model/base/gin-hand-order.h"
#include "model/game/gin-game.h"

/* Says nothing. The player's own order is kept through other sorts until the hand ends. */
void gin_game_set_sort (GinGame *game, GinSort sort);
GinSort gin_game_get_sort (GinGame *game);

/* The position of @card in the hand as it lies, or -1. */
int gin_game_find_card (GinGame *game, GinCard card);

/* Moves @card as near to @position as the hand allows, and says where it is. If it has moved, the
 * hand is in the player's own order from then on. */
void gin_game_place_card (GinGame *game, GinCard card, int position);
