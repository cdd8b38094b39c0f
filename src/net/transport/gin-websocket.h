/* One WebSocket of JSON messages, at either end, with its limits and its heartbeat. It belongs to
 * the thread-default main context in which it is made. */
#pragma once

#include "net/protocol/gin-json.h"
#include "net/transport/gin-limited-stream.h"
#include "util/gin-token-bucket.h"

typedef struct GinWebsocket GinWebsocket;

typedef struct
{
  /* @message is NULL if what arrived is not a JSON object. */
  void (*received) (gpointer data, JsonObject *message);
  /* @orderly tells a goodbye from a connection that broke. The WebSocket must still be freed. */
  void (*closed) (gpointer data, bool orderly);
  /* Optional: answers gin_websocket_wait_for_room(). */
  void (*room_to_send) (gpointer data);
} GinWebsocketHandlers;

/* What a server holds its peer to. */
typedef struct
{
  GinRate messages; /* each counts once, and once more for each KiB */
  int silence_seconds;
} GinWebsocketLimits;

/* @stream has finished its handshake, and reads through @limited. A client has no @limits. */
GinWebsocket *gin_websocket_new (GIOStream *stream, GinLimitedStream *limited,
                                 const GinWebsocketLimits *limits,
                                 const GinWebsocketHandlers *handlers, gpointer data);

/* Says goodbye. No handler is called afterwards, and it may be called from one. */
void gin_websocket_free (GinWebsocket *websocket);

/* Takes @text, and drops it if the WebSocket has closed. */
void gin_websocket_send (GinWebsocket *websocket, char *text);

/* libsoup queues without end, so anything long must be sent only while there is room. */
bool gin_websocket_has_room (const GinWebsocket *websocket);
void gin_websocket_wait_for_room (GinWebsocket *websocket);

/* Takes one message off the count, for a request that other limits already bound. */
void gin_websocket_forgive (GinWebsocket *websocket);

/* The name of the limit for which a server's WebSocket was closed, or NULL. */
const char *gin_websocket_get_violation (const GinWebsocket *websocket);

GSocket *gin_websocket_get_socket (const GinWebsocket *websocket);
