/* Whether a table takes a request at all, before the game's rules are asked: seats, guessed codes,
 * space, and leaving early. Each refusal for a limit is counted and logged. */
#pragma once

#include "server/tables/gin-peer-list.h"
#include "server/tables/gin-peer.h"
#include "server/tables/gin-table-state.h"
#include "server/tables/gin-table-store.h"

typedef struct
{
  const GinTableState *state;
  GinTableStore *store;
  const GinPeerList *peers;
  gint64 bytes;         /* as stored */
  gint64 waiting_since; /* for the next move or for everyone to be ready, by the store's clock */
} GinTableFacts;

/* Sets @wait_seconds if the request would be taken after so long. */
GinNetError gin_request_check (const GinTableFacts *table, const GinPeer *peer,
                               const GinRequest *request, int *wait_seconds);
