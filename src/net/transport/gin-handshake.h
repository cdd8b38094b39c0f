/* Connects to one place, and takes the connection through TLS and the WebSocket upgrade.
 *
 * SoupSession would do the handshake on a stream that we cannot put a guard on, and would follow a
 * redirect from TLS to plain text. */
#pragma once

#include "net/protocol/gin-address.h"
#include "net/transport/gin-guard.h"

void gin_handshake_async (const GinAddress *server, const char *path, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer data);
/* The stream for gin_link_new(). An error is a GIN_PROBLEM, unless it was cancelled. */
GinGuard *gin_handshake_finish (GAsyncResult *result, GError **error);
