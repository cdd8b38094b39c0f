/* A port on which a server listens, and the thread that minds its HTTP server. */
#pragma once

#include "server/http/gin-http-server.h"

typedef struct GinListener GinListener;

/* Listens at @host, an IP address or NULL for all, on @port, or on any that is free if that is 0.
 */
GSocket *gin_listener_listen (const char *host, guint16 port, GError **error);

/* It keeps the @server's socket and certificate. The @services, which end with NULL, and the
 * @folder for their data must outlive it. */
GinListener *gin_listener_open (const GinHttpServerConfig *server,
                                const GinService *const *services, const char *folder);

/* Until this is called, the listener serves no page. */
void gin_listener_open_site (GinListener *listener);

guint16 gin_listener_get_port (const GinListener *listener);
/* Where others reach a listener that has a certificate, pinned to that. */
GinAddress gin_listener_get_address (const GinListener *listener);

/* Whoever has already been let in to a table stays there. */
void gin_listener_close (GinListener *listener);
