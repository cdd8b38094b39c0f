#include "net/gin-link.h"

#include "net/gin-request.h"

#include <libsoup/soup.h>

/* libsoup 3.2 never notices a missing pong, so each end watches for silence itself. */
enum
{
  HEARTBEAT_MS = 5000,
  CLIENT_PATIENCE_S = 16,
  SERVER_PATIENCE_S = 45,
  SERVER_PING_S = 15
};

struct GinLink
{
  SoupWebsocketConnection *socket;
  GinGuard *guard;
  bool server;
  GSource *heartbeat;
  const GinLinkHandlers *handlers;
  gpointer data;
};

GSource *
gin_timer_start (guint milliseconds, GSourceFunc function, gpointer data)
{
  GSource *timer = g_timeout_source_new (milliseconds);

  g_source_set_callback (timer, function, data, NULL);
  g_source_attach (timer, g_main_context_get_thread_default ());
  return timer;
}

void
gin_timer_stop (GSource **timer)
{
  if (*timer != NULL)
    g_source_destroy (*timer);
  g_clear_pointer (timer, g_source_unref);
}

static bool
is_open (const GinLink *link)
{
  return soup_websocket_connection_get_state (link->socket) == SOUP_WEBSOCKET_STATE_OPEN;
}

void
gin_link_send (GinLink *link, char *text)
{
  if (is_open (link))
    soup_websocket_connection_send_text (link->socket, text);
  g_free (text);
}

static gboolean
beat (gpointer data)
{
  GinLink *link = data;
  const gint64 silence =
      (g_get_real_time () - gin_guard_get_last_read (link->guard)) / G_TIME_SPAN_SECOND;

  if (silence >= (link->server ? SERVER_PATIENCE_S : CLIENT_PATIENCE_S))
    gin_guard_cut (link->guard);
  else if (!link->server)
    gin_link_send (link, gin_request_write (&(GinRequest){ .type = GIN_REQUEST_PING }));
  return G_SOURCE_CONTINUE;
}

static void
on_message (GinLink *link, SoupWebsocketDataType type, GBytes *bytes)
{
  g_autoptr (JsonObject) message =
      type == SOUP_WEBSOCKET_DATA_TEXT
          ? gin_json_parse (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes))
          : NULL;

  gin_guard_refill (link->guard);
  /* In fragments, a message can pass the limit by a little before the guard stops it. */
  if (link->server && g_bytes_get_size (bytes) > GIN_MAX_MESSAGE_BYTES && is_open (link))
    soup_websocket_connection_close (link->socket, SOUP_WEBSOCKET_CLOSE_POLICY_VIOLATION, NULL);
  else if (is_open (link))
    link->handlers->received (link->data, message);
}

/* A server that breaks the limits or the framing would only do it again after reconnecting. */
static void
on_error (GinLink *link, const GError *error)
{
  if (!link->server
      && (error->domain == SOUP_WEBSOCKET_ERROR
          || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE)))
    link->handlers->received (link->data, NULL);
}

static void
on_closed (GinLink *link)
{
  const gushort code = soup_websocket_connection_get_close_code (link->socket);

  link->handlers->closed (link->data, code == SOUP_WEBSOCKET_CLOSE_NORMAL
                                          || code == SOUP_WEBSOCKET_CLOSE_GOING_AWAY);
}

GinLink *
gin_link_new (GIOStream *stream, GinGuard *guard, bool server, const GinLinkHandlers *handlers,
              gpointer data)
{
  g_autoptr (GUri) uri = g_uri_build (G_URI_FLAGS_NONE, "ws", NULL, "peer", -1, "/", NULL, NULL);
  GinLink *link = g_new (GinLink, 1);

  /* No extensions: with deflate, a small message can unpack into a huge one. */
  *link = (GinLink){
    .socket = soup_websocket_connection_new (
        stream, uri, server ? SOUP_WEBSOCKET_CONNECTION_SERVER : SOUP_WEBSOCKET_CONNECTION_CLIENT,
        NULL, NULL, NULL),
    .guard = g_object_ref (guard),
    .server = server,
    .heartbeat = gin_timer_start (HEARTBEAT_MS, beat, link),
    .handlers = handlers,
    .data = data,
  };
  gin_guard_refill (guard);
  /* Some versions of libsoup refuse a frame of exactly their limit. */
  soup_websocket_connection_set_max_incoming_payload_size (link->socket, GIN_MAX_MESSAGE_BYTES + 1);
  soup_websocket_connection_set_keepalive_interval (link->socket, server ? SERVER_PING_S : 0);
  g_signal_connect_swapped (link->socket, "message", G_CALLBACK (on_message), link);
  g_signal_connect_swapped (link->socket, "error", G_CALLBACK (on_error), link);
  g_signal_connect_swapped (link->socket, "closed", G_CALLBACK (on_closed), link);
  return link;
}

static gboolean
do_nothing (gpointer data)
{
  return G_SOURCE_REMOVE;
}

void
gin_link_free (GinLink *link)
{
  g_autoptr (GSource) later = g_idle_source_new ();

  g_signal_handlers_disconnect_by_data (link->socket, link);
  if (is_open (link))
    soup_websocket_connection_close (link->socket, SOUP_WEBSOCKET_CLOSE_NORMAL, NULL);
  /* libsoup goes on using the connection after a handler returns. */
  g_source_set_callback (later, do_nothing, link->socket, g_object_unref);
  g_source_attach (later, g_main_context_get_thread_default ());
  gin_timer_stop (&link->heartbeat);
  g_object_unref (link->guard);
  g_free (link);
}
