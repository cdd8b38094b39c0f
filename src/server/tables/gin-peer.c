#include "server/tables/gin-live-table.h"

#include "util/gin-clock.h"

enum
{
  /* A player whose WebSocket broke counts as reconnecting for this long, and then as away. */
  GRACE_MS = 60 * 1000,
  MAX_WAITING_REQUESTS = 64,
  /* A long history goes out in parts, so that the shard's other tables get their turn. */
  TABLE_EVENTS_AT_ONCE = 64,
  /* After a restart, clients are asked to come back at about 500 a second. */
  RETURN_MS_EACH = 2,
  FEW_CONNECTIONS = 100,
};

static int
players_in (const GinLiveTable *live_table)
{
  return live_table->table_state.match.table.rules.players;
}

static GinPeer *
peer_in_seat (const GinLiveTable *live_table, GinSeat seat)
{
  for (const GList *link = live_table->peers.head; link != NULL; link = link->next)
    if (((GinPeer *) link->data)->seat == seat)
      return link->data;
  return NULL;
}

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

GinPresence
gin_live_table_get_presence (const GinLiveTable *live_table, GinSeat seat)
{
  const GinPeer *peer = peer_in_seat (live_table, seat);

  if (!live_table->table_state.seated[seat])
    return GIN_PRESENCE_EMPTY;
  if (live_table->table_state.is_bot[seat])
    return GIN_PRESENCE_CONNECTED;
  if (peer != NULL)
    return peer->away ? GIN_PRESENCE_AWAY : GIN_PRESENCE_CONNECTED;
  return live_table->lost_at[seat] != 0
                 && g_get_monotonic_time () - live_table->lost_at[seat]
                        < GRACE_MS * G_TIME_SPAN_MILLISECOND
             ? GIN_PRESENCE_RECONNECTING
             : GIN_PRESENCE_AWAY;
}

static void
send_presence (GinPeer *peer)
{
  GinReply message = { .type = GIN_REPLY_PRESENCE, .seats = players_in (peer->live_table) };

  for (GinSeat seat = 0; seat < message.seats; seat++)
    message.presence[seat] = gin_live_table_get_presence (peer->live_table, seat);
  peer->owed_presence = false;
  gin_peer_reply (peer, message);
}

void
gin_peer_catch_up (GinPeer *peer)
{
  const GinTableHistory *history = &peer->live_table->history;

  for (int count = 0; peer->seat != GIN_NO_SEAT
                      && (peer->sent < gin_table_history_count (history) || peer->owed_presence);
       count++)
    {
      if (count == TABLE_EVENTS_AT_ONCE || !gin_websocket_has_room (peer->websocket))
        {
          gin_websocket_wait_for_room (peer->websocket);
          return;
        }
      if (peer->sent == gin_table_history_count (history))
        {
          send_presence (peer);
          return;
        }

      const GinTableEvent table_event = gin_table_history_get (history, ++peer->sent);

      gin_websocket_send (
          peer->websocket,
          gin_table_event_write_for_seat (&table_event, players_in (peer->live_table), peer->seat));
    }
}

static gboolean
on_grace_over (gpointer live_table)
{
  gin_live_table_tell_presence (live_table);
  return G_SOURCE_REMOVE;
}

void
gin_live_table_tell_presence (GinLiveTable *live_table)
{
  gin_timer_stop (&live_table->grace_timer);
  for (GinSeat seat = 0; seat < players_in (live_table) && live_table->grace_timer == NULL; seat++)
    if (gin_live_table_get_presence (live_table, seat) == GIN_PRESENCE_RECONNECTING)
      live_table->grace_timer = gin_timer_start (GRACE_MS, on_grace_over, live_table);
  for (const GList *link = live_table->peers.head; link != NULL; link = link->next)
    {
      ((GinPeer *) link->data)->owed_presence = true;
      gin_peer_catch_up (link->data);
    }
}

void
gin_peer_free (GinPeer *peer)
{
  g_queue_remove (&peer->live_table->peers, peer);
  if (peer->live_table->author == peer)
    peer->live_table->author = NULL;
  g_queue_clear_full (&peer->waiting, g_free);
  gin_timer_stop (&peer->deadline);
  gin_websocket_free (peer->websocket);
  g_free (peer);
}

void
gin_peer_welcome (GinPeer *peer, GinSeat seat, int after)
{
  GinLiveTable *live_table = peer->live_table;
  const GinRateLimiter *limiter = live_table->shard->limiter;
  const gint64 left =
      live_table->expires_at - gin_table_store_get_time (live_table->shard->table_store);
  /* After a laptop's sleep, the old connection can look alive for a while yet. */
  GinPeer *earlier = peer_in_seat (live_table, seat);

  if (earlier != NULL)
    {
      gin_peer_refuse (earlier, GIN_N_REQUESTS, GIN_NET_ERROR_REPLACED);
      gin_peer_free (earlier);
    }
  gin_timer_stop (&peer->deadline);
  peer->seat = seat;
  peer->sent = MIN (after, live_table->table_state.last);
  gin_peer_reply (
      peer,
      (GinReply){ .type = GIN_REPLY_WELCOME,
                  .seat = seat,
                  .last = live_table->table_state.last,
                  .lease = { (int) CLAMP (left, 0, G_MAXINT),
                             gin_rate_limiter_get_limit (limiter, GIN_LIMIT_IDLE_SECONDS),
                             gin_rate_limiter_get_limit (limiter, GIN_LIMIT_FINISHED_SECONDS) } });
  gin_live_table_tell_presence (live_table);
}

static void
on_closed (gpointer data, bool orderly)
{
  GinPeer *peer = data;
  GinLiveTable *live_table = peer->live_table;
  const GinSeat seat = peer->seat;

  gin_rate_limiter_note_violation (live_table->shard->limiter, peer->websocket);
  gin_peer_free (peer);
  if (seat != GIN_NO_SEAT)
    {
      live_table->lost_at[seat] = orderly ? 0 : g_get_monotonic_time ();
      gin_live_table_tell_presence (live_table);
    }
  gin_live_table_serve (live_table);
}

static void
drop (GinPeer *peer, const char *reason)
{
  gin_rate_limiter_note_refusal (peer->live_table->shard->limiter,
                                 gin_websocket_get_socket (peer->websocket), reason);
  on_closed (peer, false);
}

static void
send_pong (const GinPeer *peer)
{
  const int connections = gin_rate_limiter_count_connections (peer->live_table->shard->limiter);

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
      gin_live_table_serve (peer->live_table);
    }
}

static void
on_room_to_send (gpointer peer)
{
  gin_peer_catch_up (peer);
}

static gboolean
on_never_greeted (gpointer peer)
{
  drop (peer, gin_limit_name (GIN_LIMIT_GREETING_SECONDS));
  return G_SOURCE_REMOVE;
}

void
gin_peer_new (GinLiveTable *live_table, GIOStream *stream, GinLimitedStream *limited)
{
  static const GinWebsocketHandlers handlers = { on_received, on_closed, on_room_to_send };
  const GinWebsocketLimits limits =
      gin_rate_limiter_get_websocket_limits (live_table->shard->limiter);
  const int patience =
      gin_rate_limiter_get_limit (live_table->shard->limiter, GIN_LIMIT_GREETING_SECONDS);
  GinPeer *peer = g_new (GinPeer, 1);

  *peer = (GinPeer){
    .live_table = live_table,
    .websocket = gin_websocket_new (stream, limited, &limits, &handlers, peer),
    .seat = GIN_NO_SEAT,
    .deadline = gin_timer_start ((guint) patience * 1000, on_never_greeted, peer),
  };
  g_queue_push_tail (&live_table->peers, peer);
}
