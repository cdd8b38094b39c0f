/* Opens the WebSocket to a table, or to one of a server's services. It tries all of the server's
 * places at once, and keeps the first that answers. */
#pragma once

#include "net/protocol/gin-invitation.h"
#include "net/transport/gin-limited-stream.h"

void gin_connect_async (const GinInvitation *table, GCancellable *cancellable,
                        GAsyncReadyCallback callback, gpointer data);
void gin_connect_path_async (const GinAddress *server, const char *path, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer data);

/* The stream for gin_websocket_new(). An error is a GIN_NET_ERROR, unless it was cancelled. */
GinLimitedStream *gin_connect_finish (GAsyncResult *result, GError **error);
