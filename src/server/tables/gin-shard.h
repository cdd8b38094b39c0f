/* What the live tables of one server thread share. */
#pragma once

#include "server/limits/gin-rate-limiter.h"
#include "server/tables/gin-table-store.h"

typedef struct
{
  GHashTable *live_tables; /* by code */
  int live_table_count;    /* the same, for other threads to read atomically */
  GinTableStore *table_store;
  GinRateLimiter *limiter;
  gint64 opened_at; /* monotonic */
  bool has_page;    /* for every table */
} GinShard;
