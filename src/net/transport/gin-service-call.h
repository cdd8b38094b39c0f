/* One question to one of a server's services, and its answer, over a WebSocket of their own. */
#pragma once

#include "net/protocol/gin-invitation.h"
#include "net/protocol/gin-json.h"

#include <gio/gio.h>

/* Takes @request, and adds the protocol's "version" to it. Neither message may be longer than
 * GIN_MAX_MESSAGE_BYTES. */
void gin_service_call_async (const GinAddress *server, const char *path, JsonObject *request,
                             GCancellable *cancellable, GAsyncReadyCallback callback,
                             gpointer data);

/* An error is a GIN_NET_ERROR, unless it was cancelled. An answer of type "error" is one too: its
 * message is the server's code, and a code that tables do not have is GIN_N_SERVER_ERRORS. */
JsonObject *gin_service_call_finish (GAsyncResult *result, GError **error);

/* The answer that refuses a request with @code. */
JsonObject *gin_service_call_refusal (const char *code);
