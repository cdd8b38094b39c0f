/* Which moves are legal. It needs only the table and the mover's own cards, so a seat can ask
 * before it moves and learns nothing by asking. */
#pragma once

#include "engine/gin-table.h"

/* Whether a deal may start, or the totals be set. */
GinRefusal gin_referee_check_deal (const GinTable *table);

/* Whether the next deal may be by @dealer, to those @seats. */
bool gin_referee_allows_seats (const GinTable *table, GinSeat dealer, GinSeats seats);

/* Whether it is the moment for @seat to make a move of this type, whatever its cards. */
GinRefusal gin_referee_check_turn (const GinTable *table, GinSeat seat, GinMoveType type);

/* Whether @move is legal for a player who holds @hand. */
GinRefusal gin_referee_check (const GinTable *table, GinCards hand, const GinMove *move);

/* Whether @melds are real, separate, and all among the @kept cards. */
GinRefusal gin_referee_check_melds (const GinRules *rules, GinCards kept, const GinMelds *melds);

/* The deadwood that the knock @move would show from @hand. */
int gin_referee_knock_deadwood (const GinRules *rules, GinCards hand, const GinMove *move);
