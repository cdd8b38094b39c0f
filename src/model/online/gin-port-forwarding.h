/* Keeps a port forwarded by the home router, and says how that is going. */
#pragma once

#include "gateway/gin-reach.h"

#include <gio/gio.h>
#include <stdbool.h>

typedef struct GinPortForwarding GinPortForwarding;

/* It must not stop the forwarding. */
typedef void (*GinPortForwardingFunc) (gpointer data, const GinRouterReport *report);

/* @reported is first called within ten seconds, and again after each renewal or new try. */
GinPortForwarding *gin_port_forwarding_start (guint16 inner_port, guint16 outer_port,
                                              const char *label, GinPortForwardingFunc reported,
                                              gpointer data, GError **error);

/* Returns at once. The port is closed soon after, even if this program has ended. */
void gin_port_forwarding_stop (GinPortForwarding *forwarding);

/* Runs the main loop until every stopped forwarding is removed, or for a few seconds at most. */
void gin_port_forwarding_wait_for_removal (void);

/* Finds out, within 8 seconds and without forwarding anything, whether this computer could probably
 * be reached from the internet. The only error is G_IO_ERROR_CANCELLED. */
void gin_port_forwarding_probe_async (GCancellable *cancellable, GAsyncReadyCallback callback,
                                      gpointer data);
bool gin_port_forwarding_probe_finish (GAsyncResult *result, GError **error);
