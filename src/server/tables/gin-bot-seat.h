/* The computer's play in a seat at an online table. It is told what a client in that seat would be.
 */
#pragma once

#include "bot/tasks/gin-bot-task.h"
#include "server/tables/gin-table-history.h"
#include "server/tables/gin-table-state.h"

/* Whether the seat to move is the computer's. */
bool gin_bot_seat_is_due (const GinTableState *state);

/* Starts on its move, from the table's @history, as gin_bot_task_start() does. */
GSource *gin_bot_seat_think (const GinTableState *state, const GinTableHistory *history,
                             guint pause_ms, GinMoveFunc done, gpointer data);
