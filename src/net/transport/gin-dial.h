/* Opens the WebSocket to a table, or to one of a server's services. It tries all of the server's
 * places at once, and keeps the first that answers. */
#pragma once

#include "net/protocol/gin-invitation.h"
#include "net/transport/gin-guard.h"

void gin_dial_async (const GinInvitation *table, GCancellable *cancellable,
                     GAsyncReadyCallback callback, gpointer data);
void gin_dial_path_async (const GinAddress *server, const char *path, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer data);

/* The stream for gin_link_new(). An error is a GIN_PROBLEM, unless it was cancelled. */
GinGuard *gin_dial_finish (GAsyncResult *result, GError **error);
