/* The rooms of one thread. */
#pragma once

#include "net/protocol/gin-invitation.h"
#include "server/limits/gin-warden.h"
#include "server/tables/gin-journal.h"

typedef struct
{
  GHashTable *rooms; /* code -> room */
  int room_count;    /* the same, for other threads to read atomically */
  GinJournal *journal;
  GinWarden *warden;
  gint64 opened_at; /* monotonic */
} GinHall;

/* Lets a connection that has finished its handshake into the table's room. */
void gin_hall_admit (GinHall *hall, const GinCode *code, GIOStream *stream, GinGuard *guard);

/* Disconnects everyone. Rooms that are storing something go once that is done. */
void gin_hall_empty (GinHall *hall);
