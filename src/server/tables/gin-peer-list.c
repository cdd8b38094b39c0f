#include "server/tables/gin-peer-list.h"

#include "util/gin-clock.h"

enum
{
  /* A player whose connection broke counts as reconnecting for this long, and then as away. */
  GRACE_MS = 60 * 1000,
  /* A long history goes out in parts, so that the thread's other tables get their turn. */
  EVENTS_AT_ONCE = 64,
};

static int
count_seats (const GinPeerList *list)
{
  return list->state->match.table.rules.players;
}

static GinPeer *
find_in_seat (const GinPeerList *list, GinSeat seat)
{
  for (const GList *link = list->peers.head; link != NULL; link = link->next)
    if (((GinPeer *) link->data)->seat == seat)
      return link->data;
  return NULL;
}

GinPeer *
gin_peer_list_find_author (const GinPeerList *list)
{
  for (const GList *link = list->peers.head; link != NULL; link = link->next)
    if (((GinPeer *) link->data)->awaits_store)
      return link->data;
  return NULL;
}

GinPeer *
gin_peer_list_next_in_line (GinPeerList *list)
{
  for (GList *link = list->peers.head; link != NULL; link = link->next)
    if (!g_queue_is_empty (&((GinPeer *) link->data)->waiting))
      {
        g_queue_unlink (&list->peers, link);
        g_queue_push_tail_link (&list->peers, link);
        return link->data;
      }
  return NULL;
}

static GinPresence
get_presence (const GinPeerList *list, GinSeat seat)
{
  const GinPeer *peer = find_in_seat (list, seat);
  const gint64 gone_for = g_get_monotonic_time () - list->lost_at[seat];

  if (!list->state->seated[seat])
    return GIN_PRESENCE_EMPTY;
  if (list->state->is_bot[seat])
    return GIN_PRESENCE_CONNECTED;
  if (peer != NULL)
    return peer->away ? GIN_PRESENCE_AWAY : GIN_PRESENCE_CONNECTED;
  return list->lost_at[seat] != 0 && gone_for < GRACE_MS * G_TIME_SPAN_MILLISECOND
             ? GIN_PRESENCE_RECONNECTING
             : GIN_PRESENCE_GONE;
}

bool
gin_peer_list_is_absent (const GinPeerList *list, GinSeat seat)
{
  return gin_presence_is_absent (get_presence (list, seat));
}

static void
send_presence (const GinPeerList *list, GinPeer *peer)
{
  GinReply message = { .type = GIN_REPLY_PRESENCE, .seats = count_seats (list) };

  for (GinSeat seat = 0; seat < message.seats; seat++)
    message.presence[seat] = get_presence (list, seat);
  peer->owed_presence = false;
  gin_peer_reply (peer, message);
}

void
gin_peer_list_catch_up (const GinPeerList *list, GinPeer *peer)
{
  const int last = gin_table_history_count (list->history);

  for (int count = 0; peer->seat != GIN_NO_SEAT && (peer->sent < last || peer->owed_presence);
       count++)
    {
      if (count == EVENTS_AT_ONCE || !gin_websocket_has_room (peer->websocket))
        {
          gin_websocket_wait_for_room (peer->websocket);
          return;
        }
      if (peer->sent == last)
        {
          send_presence (list, peer);
          return;
        }

      const GinTableEvent event = gin_table_history_get (list->history, ++peer->sent);

      gin_websocket_send (peer->websocket,
                          gin_table_event_write_for_seat (&event, count_seats (list), peer->seat));
    }
}

void
gin_peer_list_catch_up_all (const GinPeerList *list)
{
  for (const GList *link = list->peers.head; link != NULL; link = link->next)
    gin_peer_list_catch_up (list, link->data);
}

static gboolean
tell_presence (gpointer data)
{
  GinPeerList *list = data;

  gin_timer_stop (&list->grace_timer);
  for (GinSeat seat = 0; seat < count_seats (list) && list->grace_timer == NULL; seat++)
    if (get_presence (list, seat) == GIN_PRESENCE_RECONNECTING)
      list->grace_timer = gin_timer_start (GRACE_MS, tell_presence, list);
  for (const GList *link = list->peers.head; link != NULL; link = link->next)
    ((GinPeer *) link->data)->owed_presence = true;
  gin_peer_list_catch_up_all (list);
  return G_SOURCE_REMOVE;
}

void
gin_peer_list_set_away (GinPeerList *list, GinPeer *peer, bool away)
{
  if (peer->away == away)
    return;
  peer->away = away;
  tell_presence (list);
}

static void
disconnect (GinPeerList *list, GinPeer *peer, GinNetError reason)
{
  if (reason != GIN_NET_ERROR_NONE)
    gin_peer_refuse (peer, GIN_N_REQUESTS, reason);
  g_queue_remove (&list->peers, peer);
  gin_peer_free (peer);
}

void
gin_peer_list_clear (GinPeerList *list, GinNetError reason)
{
  while (!g_queue_is_empty (&list->peers))
    disconnect (list, g_queue_peek_head (&list->peers), reason);
  gin_timer_stop (&list->grace_timer);
}

void
gin_peer_list_remove (GinPeerList *list, GinPeer *peer, bool orderly)
{
  const GinSeat seat = peer->seat;

  disconnect (list, peer, GIN_NET_ERROR_NONE);
  if (seat == GIN_NO_SEAT)
    return;
  list->lost_at[seat] = orderly ? 0 : g_get_monotonic_time ();
  tell_presence (list);
}

void
gin_peer_list_welcome (GinPeerList *list, GinPeer *peer, GinReply welcome, int after)
{
  /* After a laptop's sleep, the old connection can look alive for a while yet. */
  GinPeer *earlier = find_in_seat (list, welcome.seat);

  if (earlier != NULL)
    disconnect (list, earlier, GIN_NET_ERROR_REPLACED);
  gin_timer_stop (&peer->deadline);
  peer->seat = welcome.seat;
  peer->sent = MIN (after, welcome.last);
  gin_peer_reply (peer, welcome);
  tell_presence (list);
}
