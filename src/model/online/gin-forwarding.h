/* Keeps a port forwarded by the home router, and says how that is going. */
#pragma once

#include "gateway/gin-reach.h"

typedef struct GinForwarding GinForwarding;

/* It must not stop the forwarding. */
typedef void (*GinForwardingFunc) (gpointer data, const GinRouterReport *report);

/* @reported is first called within ten seconds, and again after each renewal or new try. */
GinForwarding *gin_forwarding_start (guint16 inner_port, guint16 outer_port, const char *label,
                                     GinForwardingFunc reported, gpointer data, GError **error);

/* Returns at once. The port is closed soon after, even if this program has ended. */
void gin_forwarding_stop (GinForwarding *forwarding);

/* Runs the main loop until every stopped forwarding is removed, or for a few seconds at most. */
void gin_forwarding_wait_for_removal (void);
