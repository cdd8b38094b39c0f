/* Where a service answers one request a connection (net/transport/gin-errand.h). The connections
 * belong to the thread-default context in which the desk is made; the answers are worked out on a
 * thread of the desk's own, so that none holds up a table. */
#pragma once

#include "net/transport/gin-errand.h"
#include "server/limits/gin-warden.h"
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

typedef struct GinDesk GinDesk;

GinDesk *gin_desk_new (const GinService *service, const char *folder, GinWarden *warden);

/* Takes both references. */
void gin_desk_admit (GinDesk *desk, GIOStream *stream, GinGuard *guard);

/* Drops the connections, and waits for the request in hand. */
void gin_desk_free (GinDesk *desk);
