/* What counting proves, once the next seat has few enough possible hands to try them all. */
#pragma once

#include "bot/gin-plan.h"

/* Every hand that the next seat could hold, as GinCards; NULL if there are too many. */
GArray *gin_endgame_list_hands (const GinView *view);

/* What this seat scores, or loses, by a knock with the discard @card against @hand. */
int gin_endgame_knock_points (const GinView *view, GinCard card, GinCards hand);

/* Replaces a plan for the end of a turn with one that cannot do worse, and can do better. Returns
 * the points that this gains on average, with every hand as likely as any other; or 0. */
float gin_endgame_improve (const GinView *view, GinPlan *plan);
