/* Sorting the player's hand and arranging it card by card. Neither is a move. */
#pragma once

#include "model/base/gin-hand-order.h"
#include "model/game/gin-game.h"

/* Says nothing. The player's own order is kept through other sorts until the hand ends. */
void gin_hand_sorting_set (GinGame *game, GinSort sort);
GinSort gin_hand_sorting_get (GinGame *game);

/* The position of @card in the hand as it lies, or -1. */
int gin_hand_sorting_find_card (GinGame *game, GinCard card);

/* Moves @card as near to @position as the hand allows, and says where it is. If it has moved, the
 * hand is in the player's own order from then on. */
void gin_hand_sorting_place_card (GinGame *game, GinCard card, int position);
