/* A server for tables, for gin-rummy-server and for hosting from the app. It runs on threads of its
 * own: one at each HTTP server, one that stores, and several that each hold a share of the tables,
 * since a main context slows down with every connection that it polls. */
#pragma once

#include "server/http/gin-listener.h"
#include "server/limits/gin-rate-limiter.h"
#include "server/tables/gin-table-store.h"

/* In the data folder of a gin-rummy-server that has made its own certificate. */
#define GIN_SERVER_CERTIFICATE_FILE "server.pem"

typedef struct GinServer GinServer;

typedef GinSite *(*GinSiteFactory) (GinServer *server);

typedef struct
{
  const char *host; /* an IP address; NULL for all of this computer's */
  guint16 port;     /* 0 for any that is free */
  const char *folder;
  const char *file;
  GTlsCertificate *certificate; /* NULL for plain text */
  int shards;                   /* the threads that hold tables */
  const GinLimits *limits;      /* NULL for those of the embedded server */
  GPtrArray *proxies; /* a GInetAddressMask for each whose X-Forwarded-For is believed; or NULL */
  GinSiteFactory new_site; /* NULL for a server that seats no browsers */
  bool is_pinned;          /* players know the certificate by its fingerprint */
} GinServerConfig;

typedef struct
{
  GSocket *socket;
  GTlsCertificate *certificate; /* NULL for plain text */
  const GinCode *only_table;    /* unless NULL, it leads to nothing but that and the leaderboard */
  GinFingerprint pin;           /* these two as in GinSiteRoute */
  guint16 app_port;
} GinListenerConfig;

/* Returns when it is listening. */
GinServer *gin_server_start (const GinServerConfig *config, GError **error);

/* The same without listening, for a server whose listeners come and go. Close each before it stops.
 */
GinServer *gin_server_new (const GinServerConfig *config, GError **error);
GinListener *gin_server_open_listener (GinServer *server, const GinListenerConfig *config);

/* A connection to a table from inside this process, which counts against the limits as the
 * connection of @visitor does. Any thread may call it. NULL if the system has no socket left. */
GinLimitedStream *gin_server_connect (GinServer *server, const GinCode *code, GSocket *visitor);

guint16 gin_server_get_port (const GinServer *server);
/* As gin_listener_get_address(). */
GinAddress gin_server_get_address (const GinServer *server);

GinRateLimiter *gin_server_get_rate_limiter (const GinServer *server);
GinTableStore *gin_server_get_table_store (const GinServer *server);
int gin_server_count_live_tables (const GinServer *server);

/* Copies the tables in @folder's @file, the services' data and the server's own certificate into
 * the folder @to. A server may be running on them. */
bool gin_server_back_up (const char *folder, const char *file, const char *to, GError **error);

/* Says goodbye to everyone, finishes storing, and frees the server. */
void gin_server_stop (GinServer *server);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GinServer, gin_server_stop)
