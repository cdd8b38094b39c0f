/* The most that a hand of the rummy family can put on the table, melds and layoffs chosen together.
 *
 * A hand of 500 Rum can hold most of the deck, which is too many sets to try in turn as the solver
 * does. This walks up the ranks and remembers only how long each suit's run is so far, so its work
 * is bounded whatever the hand. */
#pragma once

#include "engine/gin-table-melds.h"

/* Where cards could be laid off, in a form that is quick to ask. */
typedef struct
{
  GinCards runs;     /* high aces are raised */
  GinCards set_fits; /* the missing card of each set */
  bool high_aces;
} GinOpenings;

GinOpenings gin_openings_of (const GinVariant *variant, const GinMelds *melds);

/* As gin_planner_playable(). */
GinCards gin_openings_playable (const GinOpenings *openings, GinCards hand);

/* The cards of @hand that could each reach the table this turn, though perhaps not together. */
GinCards gin_planner_playable (const GinVariant *variant, const GinTableMelds *table_melds,
                               GinCards hand);

/* The melds and layoffs that leave the least in @hand. They include @required if that is playable.
 */
GinLayout gin_planner_arrange (const GinVariant *variant, const GinTableMelds *table_melds,
                               GinCards hand, GinCard required);
