/* A table's table events in memory. A GinTableEvent has room for every kind and so is mostly zeros,
 * which are left out here: a thousand tables take a sixth of the space. */
#pragma once

#include "net/protocol/gin-table-event.h"

typedef struct
{
  GArray
      *words; /* for each table event, a bit for each of its words, and then those that are not 0 */
  GArray *starts;   /* where each table event begins in @words */
  GPtrArray *texts; /* what the table events point to */
} GinTableHistory;

void gin_table_history_init (GinTableHistory *history);
void gin_table_history_clear (GinTableHistory *history);

/* Takes the table event's text. */
void gin_table_history_add (GinTableHistory *history, GinTableEvent *table_event);

int gin_table_history_count (const GinTableHistory *history);

/* The table event with this @number, from 1. Its text still belongs to the history. */
GinTableEvent gin_table_history_get (const GinTableHistory *history, int number);
