#include "server/tables/gin-peer.h"

#include "util/gin-clock.h"

enum
{
  MAX_WAITING_REQUESTS = 64,
  /* After a restart, clients are asked to come back at about 500 a second. */
  RETURN_MS_EACH = 2,
  FEW_CONNECTIONS = 100,
};

void
gin_peer_reply (const GinPeer *peer, GinReply message)
{
  gin_websocket_send (peer->websocket, gin_reply_write (&message));
}

void
gin_peer_refuse (const GinPeer *peer, GinRequestType request, GinNetError net_error)
{
  gin_peer_reply (
      peer, (GinReply){ .type = GIN_REPLY_ERROR, .net_error = net_error, .request = request });
}

static void
on_closed (gpointer data, bool orderly)
{
  GinPeer *peer = data;

  gin_rate_limiter_note_violation (peer->limiter, peer->websocket);
  peer->handlers->closed (peer->owner, peer, orderly);
}

static void
drop (GinPeer *peer, const char *reason)
{
  gin_rate_limiter_note_refusal (peer->limiter, gin_websocket_get_socket (peer->websocket), reason);
  on_closed (peer, false);
}

static void
send_pong (const GinPeer *peer)
{
  const int connections = gin_rate_limiter_count_connections (peer->limiter);

  gin_peer_reply (
      peer,
      (GinReply){ .type = GIN_REPLY_PONG,
                  .return_ms = connections > FEW_CONNECTIONS ? RETURN_MS_EACH * connections : 0 });
}

static void
on_received (gpointer data, JsonObject *message)
{
  GinPeer *peer = data;
  GinRequest request;
  const GinNetError net_error = gin_request_read (message, &request);

  if (net_error != GIN_NET_ERROR_NONE)
    gin_peer_refuse (peer, request.type, net_error);
  else if (request.type == GIN_REQUEST_PING)
    send_pong (peer);
  else if (peer->waiting.length == MAX_WAITING_REQUESTS)
    {
      gin_peer_refuse (peer, GIN_N_REQUESTS, GIN_NET_ERROR_TOO_FAST);
      drop (peer, "waiting-requests");
    }
  else
    {
      g_queue_push_tail (&peer->waiting, g_memdup2 (&request, sizeof request));
      peer->handlers->requested (peer->owner);
    }
}

static void
on_room_to_send (gpointer data)
{
  GinPeer *peer = data;

  peer->handlers->can_send (peer->owner, peer);
}

static gboolean
on_never_greeted (gpointer peer)
{
  drop (peer, gin_limit_name (GIN_LIMIT_GREETING_SECONDS));
  return G_SOURCE_REMOVE;
}

GinPeer *
gin_peer_new (GIOStream *stream, GinLimitedStream *limited, GinRateLimiter *limiter,
              const GinPeerHandlers *handlers, gpointer owner)
{
  static const GinWebsocketHandlers own = { on_received, on_closed, on_room_to_send };
  const GinWebsocketLimits limits = gin_rate_limiter_get_websocket_limits (limiter);
  const int seconds = gin_rate_limiter_get_limit (limiter, GIN_LIMIT_GREETING_SECONDS);
  GinPeer *peer = g_new (GinPeer, 1);

  *peer = (GinPeer){
    .websocket = gin_websocket_new (stream, limited, &limits, &own, peer),
    .limiter = limiter,
    .handlers = handlers,
    .owner = owner,
    .deadline = gin_timer_start ((guint) seconds * 1000, on_never_greeted, peer),
    .seat = GIN_NO_SEAT,
  };
  return peer;
}

void
gin_peer_free (GinPeer *peer)
{
  g_queue_clear_full (&peer->waiting, g_free);
  gin_timer_stop (&peer->deadline);
  gin_websocket_free (peer->websocket);
  g_free (peer);
}
