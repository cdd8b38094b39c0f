/* A table's events in memory, for players who join or come back. */
#pragma once

#include "net/protocol/gin-table-event.h"

typedef struct
{
  GArray *events;
} GinTableHistory;

void gin_table_history_init (GinTableHistory *history);
void gin_table_history_clear (GinTableHistory *history);

/* Takes the event's text. */
void gin_table_history_add (GinTableHistory *history, GinTableEvent *event);
int gin_table_history_count (const GinTableHistory *history);

/* The event with this @number, from 1. Its text still belongs to the history. */
GinTableEvent gin_table_history_get (const GinTableHistory *history, int number);
