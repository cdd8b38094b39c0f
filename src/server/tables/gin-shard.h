/* The live tables of one thread. */
#pragma once

#include "net/protocol/gin-invitation.h"
#include "server/limits/gin-rate-limiter.h"
#include "server/tables/gin-table-store.h"

typedef struct
{
  GHashTable *live_tables; /* code -> GinLiveTable */
  int live_table_count;    /* the same, for other threads to read atomically */
  GinTableStore *table_store;
  GinRateLimiter *limiter;
  gint64 opened_at; /* monotonic */
} GinShard;

/* Lets a connection that has finished its handshake to its table. */
void gin_shard_admit (GinShard *shard, const GinCode *code, GIOStream *stream,
                      GinLimitedStream *limited);

/* Disconnects everyone. Tables that are storing something go once that is done. */
void gin_shard_empty (GinShard *shard);
