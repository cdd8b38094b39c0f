/* The most that a hand of the rummy family can put on the table, melds and layoffs chosen together.
 *
 * A hand of 500 Rum can hold most of the deck, which is too many sets to try in turn as the solver
 * does. This walks up the ranks and remembers only how long each suit's run is so far, and the
 * jokers left, so its work is bounded whatever the hand. */
#pragma once

#include "engine/gin-openings.h"
#include "engine/gin-table-melds.h"

/* The cards of @hand that could each reach the table this turn, though perhaps not together. */
GinCards gin_planner_playable (const GinRules *rules, const GinTableMelds *table_melds,
                               GinCards hand);

/* The melds and layoffs that leave the least in @hand. They include @required if that is playable.
 */
GinLayout gin_planner_arrange (const GinRules *rules, const GinTableMelds *table_melds,
                               GinCards hand, GinCard required);
