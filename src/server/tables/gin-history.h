/* A table's entries in memory. A GinEntry has room for every kind and so is mostly zeros, which are
 * left out here: a thousand tables take a sixth of the space. */
#pragma once

#include "net/protocol/gin-entry.h"

typedef struct
{
  GArray *words;    /* for each entry, a bit for each of its words, and then those that are not 0 */
  GArray *starts;   /* where each entry begins in @words */
  GPtrArray *texts; /* what the entries point to */
} GinHistory;

void gin_history_init (GinHistory *history);
void gin_history_clear (GinHistory *history);

/* Takes the entry's text. */
void gin_history_add (GinHistory *history, GinEntry *entry);

int gin_history_count (const GinHistory *history);

/* The entry with this @number, from 1. Its text still belongs to the history. */
GinEntry gin_history_get (const GinHistory *history, int number);
