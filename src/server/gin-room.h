/* One table while anyone is connected to it. Requests are handled one at a time, and nobody hears
 * of one until it is stored. A room lives in one thread, and frees itself when it is empty. */
#pragma once

#include "net/gin-guard.h"
#include "net/gin-invitation.h"
#include "store/gin-journal.h"

/* The rooms of one thread. */
typedef struct
{
  GHashTable *rooms; /* code -> room */
  GinJournal *journal;
  gint64 opened_at; /* monotonic */
} GinHall;

/* Lets a connection that has finished its handshake into the table's room. */
void gin_hall_admit (GinHall *hall, const GinCode *code, GIOStream *stream, GinGuard *guard);

/* Disconnects everyone. Rooms that are storing something go once that is done. */
void gin_hall_empty (GinHall *hall);
