/* The melds on the table in a game of the rummy family, and who put each card there. */
#pragma once

#include "engine/gin-move.h"

typedef struct
{
  GinMelds melds; /* in the order that they were laid down */
  int8_t owners[GIN_MAX_MELDS];
  GinCards laid[GIN_MAX_SEATS]; /* melded or laid off by each seat */
  GinCards low_aces;            /* laid at the low end of a run */
} GinTableMelds;

/* Follows a meld or a layoff that fits. */
void gin_table_melds_lay (GinTableMelds *table_melds, const GinMove *move);

/* The names of the jokers on the table, and of any that @move lays. */
GinJokerNames gin_table_melds_names_with (const GinTableMelds *table_melds, const GinMove *move);

bool gin_table_melds_has_meld_of (const GinTableMelds *table_melds, GinSeat seat);

/* The melds that @card could be laid off on as they stand, under any name. */
GinMelds gin_table_melds_places (const GinRules *rules, const GinTableMelds *table_melds,
                                 GinCard card);

/* What the cards that @seat has put on the table are worth. */
int gin_table_melds_points (const GinRules *rules, const GinTableMelds *table_melds, GinSeat seat);
