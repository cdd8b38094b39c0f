/* Finding cards in the player's hand by ear. @focused is GIN_NO_CARD if the focus is on none. */
#pragma once

#include "model/game/gin-game.h"

/* The next card of @rank after @focused. If there is none, it says so and returns GIN_NO_CARD. */
GinCard gin_hand_reading_find_rank (GinGame *game, int rank, GinCard focused);

void gin_hand_reading_say_rank (GinGame *game, GinCard focused);

/* Says the focused card's suit; or, straight after saying one, the next. */
void gin_hand_reading_say_suit (GinGame *game, GinCard focused);
