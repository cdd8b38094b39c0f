/* A calendar day in UTC, and the deal that everyone plays on it. */
#pragma once

#include "engine/gin-record.h"

/* Days since 1 January 1970. */
typedef int GinDay;

GinDay gin_day_at (gint64 seconds_since_1970);

/* A record of Gin Rummy that holds just the day's deal. The player has the first seat, and the
 * first move. */
GinRecord *gin_day_deal (GinDay day);
