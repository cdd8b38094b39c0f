#include "server/tables/gin-room.h"

#include "util/gin-clock.h"

enum
{
  /* A player whose link broke counts as reconnecting for this long, and then as away. */
  GRACE_MS = 60 * 1000,
  MAX_WAITING_REQUESTS = 64,
  /* A long history goes out in parts, so that the hall's other tables get their turn. */
  ENTRIES_AT_ONCE = 64,
  /* After a restart, clients are asked to come back at about 500 a second. */
  RETURN_MS_EACH = 2,
  FEW_CONNECTIONS = 100,
};

static int
players_in (const GinRoom *room)
{
  return room->ledger.match.table.rules.players;
}

static GinPeer *
peer_in_seat (const GinRoom *room, GinSeat seat)
{
  for (const GList *link = room->peers.head; link != NULL; link = link->next)
    if (((GinPeer *) link->data)->seat == seat)
      return link->data;
  return NULL;
}

void
gin_peer_reply (const GinPeer *peer, GinReply message)
{
  gin_link_send (peer->link, gin_reply_write (&message));
}

void
gin_peer_refuse (const GinPeer *peer, GinRequestType request, GinProblem problem)
{
  gin_peer_reply (peer,
                  (GinReply){ .type = GIN_REPLY_ERROR, .problem = problem, .request = request });
}

GinPresence
gin_room_get_presence (const GinRoom *room, GinSeat seat)
{
  const GinPeer *peer = peer_in_seat (room, seat);

  if (!room->ledger.seated[seat])
    return GIN_PRESENCE_EMPTY;
  if (room->ledger.is_bot[seat])
    return GIN_PRESENCE_CONNECTED;
  if (peer != NULL)
    return peer->away ? GIN_PRESENCE_AWAY : GIN_PRESENCE_CONNECTED;
  return room->lost_at[seat] != 0
                 && g_get_monotonic_time () - room->lost_at[seat]
                        < GRACE_MS * G_TIME_SPAN_MILLISECOND
             ? GIN_PRESENCE_RECONNECTING
             : GIN_PRESENCE_AWAY;
}

static void
send_presence (GinPeer *peer)
{
  GinReply message = { .type = GIN_REPLY_PRESENCE, .seats = players_in (peer->room) };

  for (GinSeat seat = 0; seat < message.seats; seat++)
    message.presence[seat] = gin_room_get_presence (peer->room, seat);
  peer->owed_presence = false;
  gin_peer_reply (peer, message);
}

void
gin_peer_catch_up (GinPeer *peer)
{
  const GinHistory *history = &peer->room->history;

  for (int count = 0; peer->seat != GIN_NO_SEAT
                      && (peer->sent < gin_history_count (history) || peer->owed_presence);
       count++)
    {
      if (count == ENTRIES_AT_ONCE || !gin_link_has_room (peer->link))
        {
          gin_link_wait_for_room (peer->link);
          return;
        }
      if (peer->sent == gin_history_count (history))
        {
          send_presence (peer);
          return;
        }

      const GinEntry entry = gin_history_get (history, ++peer->sent);

      gin_link_send (peer->link,
                     gin_entry_write_for_seat (&entry, players_in (peer->room), peer->seat));
    }
}

static gboolean
on_grace_over (gpointer room)
{
  gin_room_tell_presence (room);
  return G_SOURCE_REMOVE;
}

void
gin_room_tell_presence (GinRoom *room)
{
  gin_timer_stop (&room->grace_timer);
  for (GinSeat seat = 0; seat < players_in (room) && room->grace_timer == NULL; seat++)
    if (gin_room_get_presence (room, seat) == GIN_PRESENCE_RECONNECTING)
      room->grace_timer = gin_timer_start (GRACE_MS, on_grace_over, room);
  for (const GList *link = room->peers.head; link != NULL; link = link->next)
    {
      ((GinPeer *) link->data)->owed_presence = true;
      gin_peer_catch_up (link->data);
    }
}

void
gin_peer_free (GinPeer *peer)
{
  g_queue_remove (&peer->room->peers, peer);
  if (peer->room->author == peer)
    peer->room->author = NULL;
  g_queue_clear_full (&peer->waiting, g_free);
  gin_timer_stop (&peer->deadline);
  gin_link_free (peer->link);
  g_free (peer);
}

void
gin_peer_welcome (GinPeer *peer, GinSeat seat, int after)
{
  GinRoom *room = peer->room;
  const GinWarden *warden = room->hall->warden;
  const gint64 left = room->expires_at - gin_journal_get_time (room->hall->journal);
  /* After a laptop's sleep, the old connection can look alive for a while yet. */
  GinPeer *earlier = peer_in_seat (room, seat);

  if (earlier != NULL)
    {
      gin_peer_refuse (earlier, GIN_N_REQUESTS, GIN_PROBLEM_REPLACED);
      gin_peer_free (earlier);
    }
  gin_timer_stop (&peer->deadline);
  peer->seat = seat;
  peer->sent = MIN (after, room->ledger.last);
  gin_peer_reply (
      peer, (GinReply){ .type = GIN_REPLY_WELCOME,
                        .seat = seat,
                        .last = room->ledger.last,
                        .lease = { (int) CLAMP (left, 0, G_MAXINT),
                                   gin_warden_get_limit (warden, GIN_LIMIT_IDLE_SECONDS),
                                   gin_warden_get_limit (warden, GIN_LIMIT_FINISHED_SECONDS) } });
  gin_room_tell_presence (room);
}

static void
on_closed (gpointer data, bool orderly)
{
  GinPeer *peer = data;
  GinRoom *room = peer->room;
  const GinSeat seat = peer->seat;

  gin_warden_note_offence (room->hall->warden, peer->link);
  gin_peer_free (peer);
  if (seat != GIN_NO_SEAT)
    {
      room->lost_at[seat] = orderly ? 0 : g_get_monotonic_time ();
      gin_room_tell_presence (room);
    }
  gin_room_serve (room);
}

static void
drop (GinPeer *peer, const char *reason)
{
  gin_warden_note_refusal (peer->room->hall->warden, gin_link_get_socket (peer->link), reason);
  on_closed (peer, false);
}

static void
send_pong (const GinPeer *peer)
{
  const int connections = gin_warden_count_connections (peer->room->hall->warden);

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
  const GinProblem problem = gin_request_read (message, &request);

  if (problem != GIN_PROBLEM_NONE)
    gin_peer_refuse (peer, request.type, problem);
  else if (request.type == GIN_REQUEST_PING)
    send_pong (peer);
  else if (peer->waiting.length == MAX_WAITING_REQUESTS)
    {
      gin_peer_refuse (peer, GIN_N_REQUESTS, GIN_PROBLEM_TOO_FAST);
      drop (peer, "waiting-requests");
    }
  else
    {
      g_queue_push_tail (&peer->waiting, g_memdup2 (&request, sizeof request));
      gin_room_serve (peer->room);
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
gin_peer_new (GinRoom *room, GIOStream *stream, GinGuard *guard)
{
  static const GinLinkHandlers handlers = { on_received, on_closed, on_room_to_send };
  const GinLinkLimits limits = gin_warden_get_link_limits (room->hall->warden);
  const int patience = gin_warden_get_limit (room->hall->warden, GIN_LIMIT_GREETING_SECONDS);
  GinPeer *peer = g_new (GinPeer, 1);

  *peer = (GinPeer){
    .room = room,
    .link = gin_link_new (stream, guard, &limits, &handlers, peer),
    .seat = GIN_NO_SEAT,
    .deadline = gin_timer_start ((guint) patience * 1000, on_never_greeted, peer),
  };
  g_queue_push_tail (&room->peers, peer);
}
