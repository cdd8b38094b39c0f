/* The computer's play in a seat at an online table. It is told what a client in that seat would be.
 */
#pragma once

#include "server/gin-ledger.h"

/* Whether the seat to move is the computer's. */
bool gin_stand_in_is_due (const GinLedger *ledger);

/* Its move as a request, from all of the table's @entries. */
GinRequest gin_stand_in_request (const GinLedger *ledger, const GArray *entries, uint64_t seed);
