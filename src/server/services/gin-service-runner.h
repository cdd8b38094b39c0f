/* Where a service answers one request a connection (net/transport/gin-service-call.h). The
 * connections belong to the thread-default context in which the service runner is made; the answers
 * are worked out on a thread of the service runner's own, so that none holds up a table. */
#pragma once

#include "net/transport/gin-service-call.h"
#include "server/limits/gin-rate-limiter.h"
#include "store/gin-database.h"

typedef struct
{
  const char *path;              /* such as "/v1/board" */
  const char *file;              /* of its database, which is made at the first request */
  const char *const *migrations; /* as for gin_database_open() */
  /* Called for one request at a time, whose "version" is known and whose "type" is a string. */
  JsonObject *(*answer) (sqlite3 *database, JsonObject *request);
  const char *const *growing; /* the types of request that add to the file, ending in NULL */
  const char *full_code;      /* what they get once it has reached its limit */
} GinService;

typedef struct GinServiceRunner GinServiceRunner;

GinServiceRunner *gin_service_runner_new (const GinService *service, const char *folder,
                                          GinRateLimiter *limiter);

/* Takes both references. */
void gin_service_runner_admit (GinServiceRunner *runner, GIOStream *stream,
                               GinLimitedStream *limited);

/* Drops the connections, and waits for the request in hand. */
void gin_service_runner_free (GinServiceRunner *runner);
