/* What came of asking the router, in words. */
#pragma once

#include "gateway/gin-reach.h"
#include "model/base/gin-row.h"
#include "net/protocol/gin-address.h"

/* What came of asking the router for the table at @address, and what to do if that failed. */
char *gin_reach_describe (GinReach reach, const GinAddress *address);
void gin_reach_add_rows (GinReach reach, const GinAddress *address, GPtrArray *rows);
