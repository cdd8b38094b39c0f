/* The computer's play in a seat at an online table. It is told what a client in that seat would be.
 */
#pragma once

#include "bot/tasks/gin-thinker.h"
#include "server/tables/gin-history.h"
#include "server/tables/gin-ledger.h"

/* Whether the seat to move is the computer's. */
bool gin_stand_in_is_due (const GinLedger *ledger);

/* Starts on its move, from all of the table's @entries, as gin_thinker_start() does. */
GSource *gin_stand_in_think (const GinLedger *ledger, const GinHistory *history, guint pause_ms,
                             GinMoveFunc done, gpointer data);
