/* One table while anyone is connected to it. Requests are handled one at a time, and nobody hears
 * of one until it is stored. It lives in its shard's thread, and frees itself when it is empty. */
#pragma once

#include "net/protocol/gin-code.h"
#include "server/tables/gin-shard.h"

/* Lets a connection that has finished its handshake in, loading the table if it is the first. */
void gin_live_table_admit (GinShard *shard, const GinCode *code, GIOStream *stream,
                           GinLimitedStream *limited);

/* Disconnects everyone. Tables that are storing something go once that is done. */
void gin_live_table_close_all (GinShard *shard);
