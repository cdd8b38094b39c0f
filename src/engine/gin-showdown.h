/* How a hand of the gin family is counted once the cards are turned up. */
#pragma once

#include "engine/gin-table.h"

/* Counts the hand that the table's knocker ended, or a void one if there is none. */
GinResult gin_showdown_count (const GinTable *table, const GinCards hands[GIN_MAX_SEATS]);
