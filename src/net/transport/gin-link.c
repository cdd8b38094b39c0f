#include "net/transport/gin-link.h"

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

struct GinLink
{
  SoupWebsocketConnection *socket;
  GinGuard *guard;
  bool server;
  GinLinkLimits limits;
  GinBucket messages;
  gsize backlog;
  const char *offence;
  GSource *heartbeat;
  GSource *room_watch;
  const GinLinkHandlers *handlers;
  gpointer data;
};

static bool
is_open (const GinLink *link)
{
  return soup_websocket_connection_get_state (link->socket) == SOUP_WEBSOCKET_STATE_OPEN;
}

static void
cut (GinLink *link, const char *offence)
{
  link->offence = link->offence != NULL ? link->offence : offence;
  gin_guard_cut (link->guard);
}

void
gin_link_send (GinLink *link, char *text)
{
  link->backlog =
      !link->server || gin_guard_has_room (link->guard) ? 0 : link->backlog + strlen (text);
  if (link->backlog > MAX_BACKLOG_BYTES)
    cut (link, "unread");
  else if (is_open (link))
    soup_websocket_connection_send_text (link->socket, text);
  g_free (text);
}

bool
gin_link_has_room (const GinLink *link)
{
  return gin_guard_has_room (link->guard);
}

static gboolean
on_room (GSocket *socket, GIOCondition condition, gpointer data)
{
  GinLink *link = data;

  gin_timer_stop (&link->room_watch);
  link->handlers->room_to_send (link->data);
  return G_SOURCE_REMOVE;
}

void
gin_link_wait_for_room (GinLink *link)
{
  if (link->room_watch != NULL || !is_open (link))
    return;
  link->room_watch = g_socket_create_source (gin_link_get_socket (link), G_IO_OUT, NULL);
  g_source_set_callback (link->room_watch, G_SOURCE_FUNC (on_room), link, NULL);
  g_source_attach (link->room_watch, g_main_context_get_thread_default ());
}

void
gin_link_forgive (GinLink *link)
{
  gin_bucket_take (&link->messages, link->limits.messages, -1);
}

const char *
gin_link_get_offence (const GinLink *link)
{
  return link->offence;
}

GSocket *
gin_link_get_socket (const GinLink *link)
{
  return gin_guard_get_socket (link->guard);
}

static gboolean
beat (gpointer data)
{
  GinLink *link = data;
  const gint64 silence =
      (gin_clock_since_boot () - gin_guard_get_last_read (link->guard)) / G_TIME_SPAN_SECOND;

  if (silence >= link->limits.silence_seconds)
    cut (link, "silence-seconds");
  else if (!link->server)
    gin_link_send (link, gin_request_write (&(GinRequest){ .type = GIN_REQUEST_PING }));
  return G_SOURCE_CONTINUE;
}

static void
close_for (GinLink *link, const char *offence)
{
  link->offence = offence;
  if (is_open (link))
    soup_websocket_connection_close (link->socket, SOUP_WEBSOCKET_CLOSE_POLICY_VIOLATION, NULL);
}

/* @cost counts the control frames before the message too. */
static bool
keeps_limits (GinLink *link, gsize size, int cost)
{
  static const GinReply too_fast = { .type = GIN_REPLY_ERROR,
                                     .problem = GIN_PROBLEM_TOO_FAST,
                                     .request = GIN_N_REQUESTS };

  /* In fragments, a message can pass the limit by a little before the guard stops it. */
  if (size > GIN_MAX_MESSAGE_BYTES)
    close_for (link, "message-size");
  else if (!gin_bucket_take (&link->messages, link->limits.messages, cost))
    {
      gin_link_send (link, gin_reply_write (&too_fast));
      close_for (link, "messages");
    }
  return link->offence == NULL;
}

static void
on_message (GinLink *link, SoupWebsocketDataType type, GBytes *bytes)
{
  /* Without a refill, the guard soon ends a closing link whose peer goes on sending. */
  if (!is_open (link))
    return;

  const int cost = 1 + gin_guard_refill (link->guard) / 1024;

  if (link->server && !keeps_limits (link, g_bytes_get_size (bytes), cost))
    return;

  g_autoptr (JsonObject) message =
      type == SOUP_WEBSOCKET_DATA_TEXT
          ? gin_json_parse (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes))
          : NULL;

  link->handlers->received (link->data, message);
}

static void
on_error (GinLink *link, const GError *error)
{
  const bool too_large =
      g_error_matches (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE)
      || g_error_matches (error, SOUP_WEBSOCKET_ERROR, SOUP_WEBSOCKET_CLOSE_TOO_BIG);

  if (!link->server)
    {
      /* A server that breaks the limits or the framing would only do it again after reconnecting.
       */
      if (too_large || error->domain == SOUP_WEBSOCKET_ERROR)
        link->handlers->received (link->data, NULL);
    }
  else if (link->offence == NULL && too_large)
    link->offence = "message-size";
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_BUSY))
    cut (link, "unread");
}

static void
on_closed (GinLink *link)
{
  const gushort code = soup_websocket_connection_get_close_code (link->socket);

  link->handlers->closed (link->data, code == SOUP_WEBSOCKET_CLOSE_NORMAL
                                          || code == SOUP_WEBSOCKET_CLOSE_GOING_AWAY);
}

GinLink *
gin_link_new (GIOStream *stream, GinGuard *guard, const GinLinkLimits *limits,
              const GinLinkHandlers *handlers, gpointer data)
{
  g_autoptr (GUri) uri = g_uri_build (G_URI_FLAGS_NONE, "ws", NULL, "peer", -1, "/", NULL, NULL);
  const bool server = limits != NULL;
  const int ping_seconds = server ? MAX (limits->silence_seconds / PINGS_IN_PATIENCE, 1) : 0;
  GinLink *link = g_new (GinLink, 1);

  /* No extensions: with deflate, a small message can unpack into a huge one. */
  *link = (GinLink){
    .socket = soup_websocket_connection_new (
        stream, uri, server ? SOUP_WEBSOCKET_CONNECTION_SERVER : SOUP_WEBSOCKET_CONNECTION_CLIENT,
        NULL, NULL, NULL),
    .guard = g_object_ref (guard),
    .server = server,
    .limits = server ? *limits : (GinLinkLimits){ .silence_seconds = CLIENT_PATIENCE_S },
    .heartbeat = gin_timer_start (server ? (guint) ping_seconds * 1000 : HEARTBEAT_MS, beat, link),
    .handlers = handlers,
    .data = data,
  };
  gin_guard_refill (guard);
  /* Some versions of libsoup refuse a frame of exactly their limit. */
  soup_websocket_connection_set_max_incoming_payload_size (link->socket, GIN_MAX_MESSAGE_BYTES + 1);
  soup_websocket_connection_set_keepalive_interval (link->socket, (guint) ping_seconds);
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
  gin_timer_stop (&link->room_watch);
  g_object_unref (link->guard);
  g_free (link);
}
