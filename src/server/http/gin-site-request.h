/* The HTTP of the browser's page: its files, who may have them, and the handshake of its WebSocket.
 */
#pragma once

#include "server/http/gin-site.h"

#include <libsoup/soup.h>

/* How a listener leads to the page. */
typedef struct
{
  GinSite *site;      /* NULL if it never does */
  GinFingerprint pin; /* that the app needs for this server; or empty */
  guint16 app_port;   /* 0, unless the app uses another port and this one has only the page */
} GinSiteRoute;

bool gin_site_request_is_for_page (SoupServerMessage *message);
bool gin_site_request_is_for_socket (SoupServerMessage *message);

/* The table that a socket asks for. It is in a header, since logs hold paths. */
GinNetError gin_site_request_read_code (SoupServerMessage *message, GinCode *code);

/* Sets the response, which for a socket may be its upgrade. Returns the reason, for the log, if it
 * is a refusal that no browser on our page would get; otherwise NULL. */
const char *gin_site_request_answer (const GinSiteRoute *route, SoupServerMessage *message,
                                     bool is_encrypted, GInetAddress *client);

/* For an upgraded socket. The caller adds the streams. */
GinSiteVisit gin_site_request_get_visit (const GinSiteRoute *route, SoupServerMessage *message,
                                         bool is_encrypted);
