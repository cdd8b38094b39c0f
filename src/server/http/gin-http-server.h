/* The way in: accepts connections, ends TLS, answers HTTP, and hands each finished WebSocket
 * handshake on. It belongs to the thread-default context in which it is made. */
#pragma once

#include "net/protocol/gin-code.h"
#include "server/http/gin-site-request.h"
#include "server/services/gin-service-runner.h"
#include "server/tables/gin-table-store.h"

typedef struct GinHttpServer GinHttpServer;

/* Takes both references. */
typedef void (*GinHttpServerAdmit) (gpointer data, const GinCode *code, GIOStream *stream,
                                    GinLimitedStream *limited);

typedef struct
{
  GSocket *socket;              /* already listening */
  GTlsCertificate *certificate; /* with one, every connection must speak TLS */
  GinRateLimiter *limiter;
  GinTableStore *table_store;
  const GPtrArray *proxies; /* as for gin_client_address_find() */
  GinHttpServerAdmit admit;
  gpointer data;
  GinCode only_table; /* empty for every table */
  GinSiteRoute site_route;
  const int *site_is_open; /* atomic */
} GinHttpServerConfig;

GinHttpServer *gin_http_server_new (const GinHttpServerConfig *config);

/* Sends the WebSockets at the service's path to a service runner of its own, with its data in
 * @folder. */
void gin_http_server_add_service (GinHttpServer *server, const GinService *service,
                                  const char *folder);

/* Stops listening, and drops whoever is still at the HTTP server. */
void gin_http_server_free (GinHttpServer *server);
