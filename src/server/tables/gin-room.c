#include "server/tables/gin-room.h"

#include "server/tables/gin-stand-in.h"
#include "util/gin-clock.h"

enum
{
  /* How long a bot waits after its move could not be stored. */
  BOT_RETRY_MS = 2000,
  /* A table's life can be longer than a timer's. */
  EXPIRY_CHECK_SECONDS = 60 * 60,
};

static void
drop_thought (GinRoom *room)
{
  gin_timer_stop (&room->thought);
  room->bot_has_chosen = false;
}

static gboolean
on_expiry_due (gpointer data)
{
  GinRoom *room = data;

  gin_timer_stop (&room->expiry_timer);
  gin_room_serve (room);
  return G_SOURCE_REMOVE;
}

/* The journal erases the table by the same date. */
static void
mind_expiry (GinRoom *room)
{
  const gint64 left = room->expires_at - gin_journal_get_time (room->hall->journal);

  if (room->busy || room->ledger.last == 0)
    return;
  while (left <= 0 && !g_queue_is_empty (&room->peers))
    {
      gin_peer_refuse (g_queue_peek_head (&room->peers), GIN_N_REQUESTS, GIN_PROBLEM_NO_SUCH_TABLE);
      gin_peer_free (g_queue_peek_head (&room->peers));
    }
  if (left > 0 && room->expiry_timer == NULL)
    room->expiry_timer =
        gin_timer_start ((guint) MIN (left, EXPIRY_CHECK_SECONDS) * 1000, on_expiry_due, room);
}

static GinChange *
begin_change (GinRoom *room)
{
  room->change = g_new (GinChange, 1);
  gin_change_init (room->change, &room->ledger);
  return room->change;
}

static void
end_change (GinRoom *room)
{
  gin_change_clear (room->change);
  g_clear_pointer (&room->change, g_free);
  room->busy = false;
}

static void
adopt_change (GinRoom *room, const GArray *rows, GAsyncResult *result)
{
  const gint64 now = gin_journal_get_time (room->hall->journal);
  GArray *entries = room->change->entries;

  for (guint i = 0; i < entries->len; i++)
    {
      GinEntry *entry = &g_array_index (entries, GinEntry, i);
      const GinJournalRow *row = &g_array_index (rows, GinJournalRow, i);

      if (gin_entry_is_play (entry))
        {
          /* Someone may resign while a bot thinks. */
          drop_thought (room);
          room->waiting_since = MIN (row->stored_at, now);
        }
      gin_history_add (&room->history, entry);
      room->bytes += (gint64) strlen (row->entry);
    }
  room->ledger = room->change->ledger;
  room->expires_at = gin_journal_get_expiry (result);
  gin_timer_stop (&room->expiry_timer);
}

static void
on_stored (GObject *source, GAsyncResult *result, gpointer data)
{
  GinRoom *room = data;
  g_autoptr (GArray) rows = gin_journal_finish (result, NULL);
  GinPeer *author = g_steal_pointer (&room->author);
  g_autofree GinRequest *request = author != NULL ? g_queue_pop_head (&author->waiting) : NULL;

  room->storing_fails = rows == NULL;
  if (rows != NULL)
    adopt_change (room, rows, result);
  end_change (room);

  for (const GList *link = room->peers.head; link != NULL; link = link->next)
    gin_peer_catch_up (link->data);
  if (author != NULL && rows == NULL)
    gin_peer_refuse (author, request->type, GIN_PROBLEM_STORAGE);
  else if (author != NULL && gin_request_greets (request->type))
    gin_peer_welcome (author, gin_ledger_find_seat (&room->ledger, &request->token),
                      request->after);
  else if (author != NULL && request->type != GIN_REQUEST_CHAT)
    gin_link_forgive (author->link);
  gin_room_serve (room);
}

static void
store_change (GinRoom *room, GinPeer *author)
{
  const bool settled = gin_ledger_is_settled (&room->change->ledger);
  const int keep = gin_warden_get_limit (room->hall->warden, settled ? GIN_LIMIT_FINISHED_SECONDS
                                                                     : GIN_LIMIT_IDLE_SECONDS);

  room->busy = true;
  room->author = author;
  gin_journal_append_async (room->hall->journal, room->code.text, room->change->rows, keep,
                            on_stored, room);
}

void
gin_room_propose (GinPeer *peer, const GinRequest *request)
{
  GinChange *change = begin_change (peer->room);

  if (gin_request_greets (request->type))
    gin_change_seat (change, request);
  else
    gin_change_play (change, peer->seat, request);

  if (change->problem == GIN_PROBLEM_NONE)
    {
      store_change (peer->room, peer);
      return;
    }
  gin_peer_reply (peer, (GinReply){ .type = GIN_REPLY_ERROR,
                                    .problem = change->problem,
                                    .request = request->type,
                                    .refusal = change->refusal });
  end_change (peer->room);
}

static GinPeer *
next_in_line (GinRoom *room)
{
  for (GList *link = room->peers.head; link != NULL; link = link->next)
    if (!g_queue_is_empty (&((GinPeer *) link->data)->waiting))
      {
        g_queue_unlink (&room->peers, link);
        g_queue_push_tail_link (&room->peers, link);
        return link->data;
      }
  return NULL;
}

static void
on_bot_has_chosen (gpointer data, const GinMove *move)
{
  GinRoom *room = data;

  room->bot_move = *move;
  room->bot_has_chosen = true;
  gin_timer_stop (&room->thought);
  gin_room_serve (room);
}

/* Bots play only while someone is there to see it. */
static void
serve_bot (GinRoom *room)
{
  const GinLedger *ledger = &room->ledger;
  const GinSeat seat = ledger->match.table.to_move;

  if (room->busy || room->thought != NULL || g_queue_is_empty (&room->peers) || ledger->last == 0
      || !gin_stand_in_is_due (ledger))
    return;
  if (!room->bot_has_chosen)
    {
      room->thought =
          gin_stand_in_think (ledger, &room->history,
                              room->storing_fails ? BOT_RETRY_MS : (guint) ledger->delays_ms[seat],
                              on_bot_has_chosen, room);
      return;
    }

  const GinRequest request = { .type = GIN_REQUEST_MOVE,
                               .after = ledger->last,
                               .move = room->bot_move };

  room->bot_has_chosen = false;
  gin_change_play (begin_change (room), seat, &request);
  g_warn_if_fail (room->change->problem == GIN_PROBLEM_NONE);
  store_change (room, NULL);
}

static void
close_room (GinRoom *room)
{
  g_hash_table_remove (room->hall->rooms, room->code.text);
  g_atomic_int_add (&room->hall->room_count, -1);
  gin_timer_stop (&room->grace_timer);
  gin_timer_stop (&room->expiry_timer);
  drop_thought (room);
  gin_history_clear (&room->history);
  g_free (room);
}

void
gin_room_serve (GinRoom *room)
{
  mind_expiry (room);
  for (GinPeer *peer = NULL; !room->busy && (peer = next_in_line (room)) != NULL;)
    {
      const GinRequest *request = g_queue_peek_head (&peer->waiting);
      const GinProblem problem = gin_room_handle (peer, request);

      if (problem != GIN_PROBLEM_NONE)
        gin_peer_refuse (peer, request->type, problem);
      if (!room->busy)
        g_free (g_queue_pop_head (&peer->waiting));
    }
  serve_bot (room);
  if (!room->busy && g_queue_is_empty (&room->peers))
    close_room (room);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  GinRoom *room = data;
  g_autoptr (GArray) rows = gin_journal_finish (result, NULL);
  GinChange *change = begin_change (room);

  room->unusable = rows == NULL || !gin_change_replay (change, rows);
  if (!room->unusable)
    adopt_change (room, rows, result);
  else if (rows != NULL)
    g_log_structured (G_LOG_DOMAIN, G_LOG_LEVEL_MESSAGE, "GIN_EVENT", "table-damaged", "MESSAGE",
                      "A stored table could not be read");
  end_change (room);
  gin_room_serve (room);
}

GinRoom *
gin_room_open (GinHall *hall, const GinCode *code)
{
  GinRoom *room = g_new (GinRoom, 1);

  *room = (GinRoom){ .hall = hall, .code = *code, .busy = true };
  gin_history_init (&room->history);
  /* Just after a restart, whoever is missing is probably on the way back. */
  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    room->lost_at[seat] = hall->opened_at;
  g_hash_table_insert (hall->rooms, room->code.text, room);
  g_atomic_int_inc (&hall->room_count);
  gin_journal_load_async (hall->journal, code->text, on_loaded, room);
  return room;
}
