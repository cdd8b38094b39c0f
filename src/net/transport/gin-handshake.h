/* Connects to one place, and takes the connection through TLS and the WebSocket upgrade.
 *
 * SoupSession would do the handshake on a stream that we cannot put a limited stream on, and would
 * follow a redirect from TLS to plain text. */
#pragma once

#include "net/protocol/gin-address.h"
#include "net/transport/gin-limited-stream.h"

void gin_handshake_async (const GinAddress *server, const char *path, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer data);
/* The stream for gin_websocket_new(). An error is a GIN_NET_ERROR, unless it was cancelled. */
GinLimitedStream *gin_handshake_finish (GAsyncResult *result, GError **error);
