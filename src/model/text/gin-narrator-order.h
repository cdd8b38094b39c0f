/* What is said when a player sorts or arranges their hand. */
#pragma once

#include "model/base/gin-hand-order.h"

const char *gin_narrator_sort (GinSort sort);

/* Where the card at @position now lies, or still lies unless it has @moved. */
char *gin_narrator_place (const GinHandOrder *order, int position, bool moved);
