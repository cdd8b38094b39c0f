/* Who plays the next hand, and who deals it. Only two play a hand of the gin family, however many
 * are at the table. */
#pragma once

#include "engine/gin-table.h"

typedef struct
{
  GinSeat dealer;
  GinSeats playing;
} GinRotation;

/* For a match's first hand, once its dealer has been drawn. */
GinRotation gin_rotation_first (const GinRules *rules, GinSeat dealer);

/* For the hand after the one that has just ended. */
GinRotation gin_rotation_next (const GinTable *table);

/* Whether the rules let exactly these seats play the next hand, whoever deals it. */
bool gin_rotation_allows (const GinTable *table, GinSeats playing);
