#include "net/transport/gin-websocket.h"

#include "net/protocol/gin-reply.h"
#include "util/gin-clock.h"

#include <libsoup/soup.h>

/* libsoup 3.2 never notices a missing pong, so each end watches for silence itself. */
enum
{
  HEARTBEAT_MS = 5000,
  CLIENT_PATIENCE_S = 16,
  PINGS_IN_PATIENCE = 3,
  /* Beyond what the system holds for a peer that does not read. */
  MAX_BACKLOG_BYTES = 16 * 1024,
};

struct GinWebsocket
{
  SoupWebsocketConnection *socket;
  GinLimitedStream *limited;
  bool server;
  GinWebsocketLimits limits;
  GinTokenBucket messages;
  gsize backlog;
  const char *violation;
  GSource *heartbeat;
  GSource *room_watch;
  const GinWebsocketHandlers *handlers;
  gpointer data;
};

static bool
is_open (const GinWebsocket *websocket)
{
  return soup_websocket_connection_get_state (websocket->socket) == SOUP_WEBSOCKET_STATE_OPEN;
}

static void
cut (GinWebsocket *websocket, const char *violation)
{
  websocket->violation = websocket->violation != NULL ? websocket->violation : violation;
  gin_limited_stream_cut (websocket->limited);
}

void
gin_websocket_send (GinWebsocket *websocket, char *text)
{
  websocket->backlog = !websocket->server || gin_limited_stream_has_room (websocket->limited)
                           ? 0
                           : websocket->backlog + strlen (text);
  if (websocket->backlog > MAX_BACKLOG_BYTES)
    cut (websocket, "unread");
  else if (is_open (websocket))
    soup_websocket_connection_send_text (websocket->socket, text);
  g_free (text);
}

bool
gin_websocket_has_room (const GinWebsocket *websocket)
{
  return gin_limited_stream_has_room (websocket->limited);
}

static gboolean
on_room (GSocket *socket, GIOCondition condition, gpointer data)
{
  GinWebsocket *websocket = data;

  gin_timer_stop (&websocket->room_watch);
  websocket->handlers->room_to_send (websocket->data);
  return G_SOURCE_REMOVE;
}

void
gin_websocket_wait_for_room (GinWebsocket *websocket)
{
  if (websocket->room_watch != NULL || !is_open (websocket))
    return;
  websocket->room_watch =
      g_socket_create_source (gin_websocket_get_socket (websocket), G_IO_OUT, NULL);
  g_source_set_callback (websocket->room_watch, G_SOURCE_FUNC (on_room), websocket, NULL);
  g_source_attach (websocket->room_watch, g_main_context_get_thread_default ());
}

void
gin_websocket_forgive (GinWebsocket *websocket)
{
  gin_token_bucket_take (&websocket->messages, websocket->limits.messages, -1);
}

const char *
gin_websocket_get_violation (const GinWebsocket *websocket)
{
  return websocket->violation;
}

GSocket *
gin_websocket_get_socket (const GinWebsocket *websocket)
{
  return gin_limited_stream_get_socket (websocket->limited);
}

static gboolean
beat (gpointer data)
{
  GinWebsocket *websocket = data;
  const gint64 silence =
      (gin_clock_since_boot () - gin_limited_stream_get_last_read (websocket->limited))
      / G_TIME_SPAN_SECOND;

  if (silence >= websocket->limits.silence_seconds)
    cut (websocket, "silence-seconds");
  else if (!websocket->server)
    gin_websocket_send (websocket, gin_request_write (&(GinRequest){ .type = GIN_REQUEST_PING }));
  return G_SOURCE_CONTINUE;
}

static void
close_for (GinWebsocket *websocket, const char *violation)
{
  websocket->violation = violation;
  if (is_open (websocket))
    soup_websocket_connection_close (websocket->socket, SOUP_WEBSOCKET_CLOSE_POLICY_VIOLATION,
                                     NULL);
}

/* @cost counts the control frames before the message too. */
static bool
keeps_limits (GinWebsocket *websocket, gsize size, int cost)
{
  static const GinReply too_fast = { .type = GIN_REPLY_ERROR,
                                     .net_error = GIN_NET_ERROR_TOO_FAST,
                                     .request = GIN_N_REQUESTS };

  /* In fragments, a message can pass the limit by a little before the limited stream stops it. */
  if (size > GIN_MAX_MESSAGE_BYTES)
    close_for (websocket, "message-size");
  else if (!gin_token_bucket_take (&websocket->messages, websocket->limits.messages, cost))
    {
      gin_websocket_send (websocket, gin_reply_write (&too_fast));
      close_for (websocket, "messages");
    }
  return websocket->violation == NULL;
}

static void
on_message (GinWebsocket *websocket, SoupWebsocketDataType type, GBytes *bytes)
{
  /* Without a refill, the limited stream soon ends a closing WebSocket whose peer goes on sending.
   */
  if (!is_open (websocket))
    return;

  const int cost = 1 + gin_limited_stream_refill (websocket->limited) / 1024;

  if (websocket->server && !keeps_limits (websocket, g_bytes_get_size (bytes), cost))
    return;

  g_autoptr (JsonObject) message =
      type == SOUP_WEBSOCKET_DATA_TEXT
          ? gin_json_parse (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes))
          : NULL;

  websocket->handlers->received (websocket->data, message);
}

static void
on_error (GinWebsocket *websocket, const GError *error)
{
  const bool too_large =
      g_error_matches (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE)
      || g_error_matches (error, SOUP_WEBSOCKET_ERROR, SOUP_WEBSOCKET_CLOSE_TOO_BIG);

  if (!websocket->server)
    {
      /* A server that breaks the limits or the framing would only do it again after reconnecting.
       */
      if (too_large || error->domain == SOUP_WEBSOCKET_ERROR)
        websocket->handlers->received (websocket->data, NULL);
    }
  else if (websocket->violation == NULL && too_large)
    websocket->violation = "message-size";
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_BUSY))
    cut (websocket, "unread");
}

static void
on_closed (GinWebsocket *websocket)
{
  const gushort code = soup_websocket_connection_get_close_code (websocket->socket);

  websocket->handlers->closed (websocket->data, code == SOUP_WEBSOCKET_CLOSE_NORMAL
                                                    || code == SOUP_WEBSOCKET_CLOSE_GOING_AWAY);
}

GinWebsocket *
gin_websocket_new (GIOStream *stream, GinLimitedStream *limited, const GinWebsocketLimits *limits,
                   const GinWebsocketHandlers *handlers, gpointer data)
{
  g_autoptr (GUri) uri = g_uri_build (G_URI_FLAGS_NONE, "ws", NULL, "peer", -1, "/", NULL, NULL);
  const bool server = limits != NULL;
  const int ping_seconds = server ? MAX (limits->silence_seconds / PINGS_IN_PATIENCE, 1) : 0;
  GinWebsocket *websocket = g_new (GinWebsocket, 1);

  /* No extensions: with deflate, a small message can unpack into a huge one. */
  *websocket = (GinWebsocket){
    .socket = soup_websocket_connection_new (
        stream, uri, server ? SOUP_WEBSOCKET_CONNECTION_SERVER : SOUP_WEBSOCKET_CONNECTION_CLIENT,
        NULL, NULL, NULL),
    .limited = g_object_ref (limited),
    .server = server,
    .limits = server ? *limits : (GinWebsocketLimits){ .silence_seconds = CLIENT_PATIENCE_S },
    .heartbeat =
        gin_timer_start (server ? (guint) ping_seconds * 1000 : HEARTBEAT_MS, beat, websocket),
    .handlers = handlers,
    .data = data,
  };
  gin_limited_stream_refill (limited);
  /* Some versions of libsoup refuse a frame of exactly their limit. */
  soup_websocket_connection_set_max_incoming_payload_size (websocket->socket,
                                                           GIN_MAX_MESSAGE_BYTES + 1);
  soup_websocket_connection_set_keepalive_interval (websocket->socket, (guint) ping_seconds);
  g_signal_connect_swapped (websocket->socket, "message", G_CALLBACK (on_message), websocket);
  g_signal_connect_swapped (websocket->socket, "error", G_CALLBACK (on_error), websocket);
  g_signal_connect_swapped (websocket->socket, "closed", G_CALLBACK (on_closed), websocket);
  return websocket;
}

void
gin_websocket_free (GinWebsocket *websocket)
{
  g_signal_handlers_disconnect_by_data (websocket->socket, websocket);
  if (is_open (websocket))
    soup_websocket_connection_close (websocket->socket, SOUP_WEBSOCKET_CLOSE_NORMAL, NULL);
  /* libsoup goes on using the connection after a handler returns. */
  gin_unref_later (websocket->socket);
  gin_timer_stop (&websocket->heartbeat);
  gin_timer_stop (&websocket->room_watch);
  g_object_unref (websocket->limited);
  g_free (websocket);
}
