#include "server/tables/gin-live-table.h"

#include "server/tables/gin-bot-seat.h"
#include "util/gin-clock.h"

enum
{
  /* How long a bot waits after its move could not be stored. */
  BOT_RETRY_MS = 2000,
  /* A table's life can be longer than a timer's. */
  EXPIRY_CHECK_SECONDS = 60 * 60,
};

static void
cancel_bot (GinLiveTable *live_table)
{
  gin_timer_stop (&live_table->bot_source);
  live_table->bot_has_chosen = false;
}

static gboolean
on_expiry_due (gpointer data)
{
  GinLiveTable *live_table = data;

  gin_timer_stop (&live_table->expiry_timer);
  gin_live_table_serve (live_table);
  return G_SOURCE_REMOVE;
}

/* The table store erases the table by the same date. */
static void
mind_expiry (GinLiveTable *live_table)
{
  const gint64 left =
      live_table->expires_at - gin_table_store_get_time (live_table->shard->table_store);

  if (live_table->busy || live_table->table_state.last == 0)
    return;
  while (left <= 0 && !g_queue_is_empty (&live_table->peers))
    {
      gin_peer_refuse (g_queue_peek_head (&live_table->peers), GIN_N_REQUESTS,
                       GIN_NET_ERROR_NO_SUCH_TABLE);
      gin_peer_free (g_queue_peek_head (&live_table->peers));
    }
  if (left > 0 && live_table->expiry_timer == NULL)
    live_table->expiry_timer = gin_timer_start ((guint) MIN (left, EXPIRY_CHECK_SECONDS) * 1000,
                                                on_expiry_due, live_table);
}

static GinChange *
begin_change (GinLiveTable *live_table)
{
  live_table->change = g_new (GinChange, 1);
  gin_change_init (live_table->change, &live_table->table_state);
  return live_table->change;
}

static void
end_change (GinLiveTable *live_table)
{
  gin_change_clear (live_table->change);
  g_clear_pointer (&live_table->change, g_free);
  live_table->busy = false;
}

static void
adopt_change (GinLiveTable *live_table, const GArray *rows, GAsyncResult *result)
{
  const gint64 now = gin_table_store_get_time (live_table->shard->table_store);
  GArray *table_events = live_table->change->table_events;

  for (guint i = 0; i < table_events->len; i++)
    {
      GinTableEvent *table_event = &g_array_index (table_events, GinTableEvent, i);
      const GinTableStoreRow *row = &g_array_index (rows, GinTableStoreRow, i);

      if (gin_table_event_is_play (table_event))
        {
          /* Someone may resign while a bot thinks. */
          cancel_bot (live_table);
          live_table->waiting_since = MIN (row->stored_at, now);
        }
      gin_table_history_add (&live_table->history, table_event);
      live_table->bytes += (gint64) strlen (row->table_event);
    }
  live_table->table_state = live_table->change->table_state;
  live_table->expires_at = gin_table_store_get_expiry (result);
  gin_timer_stop (&live_table->expiry_timer);
}

static void
on_stored (GObject *source, GAsyncResult *result, gpointer data)
{
  GinLiveTable *live_table = data;
  g_autoptr (GArray) rows = gin_table_store_finish (result, NULL);
  GinPeer *author = g_steal_pointer (&live_table->author);
  g_autofree GinRequest *request = author != NULL ? g_queue_pop_head (&author->waiting) : NULL;

  live_table->storing_fails = rows == NULL;
  if (rows != NULL)
    adopt_change (live_table, rows, result);
  end_change (live_table);

  for (const GList *link = live_table->peers.head; link != NULL; link = link->next)
    gin_peer_catch_up (link->data);
  if (author != NULL && rows == NULL)
    gin_peer_refuse (author, request->type, GIN_NET_ERROR_STORAGE);
  else if (author != NULL && gin_request_greets (request->type))
    gin_peer_welcome (author, gin_table_state_find_seat (&live_table->table_state, &request->token),
                      request->after);
  else if (author != NULL && request->type != GIN_REQUEST_CHAT)
    gin_websocket_forgive (author->websocket);
  gin_live_table_serve (live_table);
}

static void
store_change (GinLiveTable *live_table, GinPeer *author)
{
  const bool settled = gin_table_state_is_settled (&live_table->change->table_state);
  const int keep = gin_rate_limiter_get_limit (
      live_table->shard->limiter, settled ? GIN_LIMIT_FINISHED_SECONDS : GIN_LIMIT_IDLE_SECONDS);

  live_table->busy = true;
  live_table->author = author;
  gin_table_store_append_async (live_table->shard->table_store, live_table->code.text,
                                live_table->change->rows, keep, on_stored, live_table);
}

void
gin_live_table_propose (GinPeer *peer, const GinRequest *request)
{
  GinChange *change = begin_change (peer->live_table);

  if (gin_request_greets (request->type))
    gin_change_seat (change, request);
  else
    gin_change_play (change, peer->seat, request);

  if (change->net_error == GIN_NET_ERROR_NONE)
    {
      store_change (peer->live_table, peer);
      return;
    }
  gin_peer_reply (peer, (GinReply){ .type = GIN_REPLY_ERROR,
                                    .net_error = change->net_error,
                                    .request = request->type,
                                    .refusal = change->refusal });
  end_change (peer->live_table);
}

static GinPeer *
next_in_line (GinLiveTable *live_table)
{
  for (GList *link = live_table->peers.head; link != NULL; link = link->next)
    if (!g_queue_is_empty (&((GinPeer *) link->data)->waiting))
      {
        g_queue_unlink (&live_table->peers, link);
        g_queue_push_tail_link (&live_table->peers, link);
        return link->data;
      }
  return NULL;
}

static void
on_bot_has_chosen (gpointer data, const GinMove *move)
{
  GinLiveTable *live_table = data;

  live_table->bot_move = *move;
  live_table->bot_has_chosen = true;
  gin_timer_stop (&live_table->bot_source);
  gin_live_table_serve (live_table);
}

/* Bots play only while someone is there to see it. */
static void
serve_bot (GinLiveTable *live_table)
{
  const GinTableState *table_state = &live_table->table_state;
  const GinSeat seat = table_state->match.table.to_move;

  if (live_table->busy || live_table->bot_source != NULL || g_queue_is_empty (&live_table->peers)
      || table_state->last == 0 || !gin_bot_seat_is_due (table_state))
    return;
  if (!live_table->bot_has_chosen)
    {
      live_table->bot_source = gin_bot_seat_think (
          table_state, &live_table->history,
          live_table->storing_fails ? BOT_RETRY_MS : (guint) table_state->delays_ms[seat],
          on_bot_has_chosen, live_table);
      return;
    }

  const GinRequest request = { .type = GIN_REQUEST_MOVE,
                               .after = table_state->last,
                               .move = live_table->bot_move };

  live_table->bot_has_chosen = false;
  gin_change_play (begin_change (live_table), seat, &request);
  g_warn_if_fail (live_table->change->net_error == GIN_NET_ERROR_NONE);
  store_change (live_table, NULL);
}

static void
close_table (GinLiveTable *live_table)
{
  g_hash_table_remove (live_table->shard->live_tables, live_table->code.text);
  g_atomic_int_add (&live_table->shard->live_table_count, -1);
  gin_timer_stop (&live_table->grace_timer);
  gin_timer_stop (&live_table->expiry_timer);
  cancel_bot (live_table);
  gin_table_history_clear (&live_table->history);
  g_free (live_table);
}

void
gin_live_table_serve (GinLiveTable *live_table)
{
  mind_expiry (live_table);
  for (GinPeer *peer = NULL; !live_table->busy && (peer = next_in_line (live_table)) != NULL;)
    {
      const GinRequest *request = g_queue_peek_head (&peer->waiting);
      const GinNetError net_error = gin_live_table_handle (peer, request);

      if (net_error != GIN_NET_ERROR_NONE)
        gin_peer_refuse (peer, request->type, net_error);
      if (!live_table->busy)
        g_free (g_queue_pop_head (&peer->waiting));
    }
  serve_bot (live_table);
  if (!live_table->busy && g_queue_is_empty (&live_table->peers))
    close_table (live_table);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  GinLiveTable *live_table = data;
  g_autoptr (GArray) rows = gin_table_store_finish (result, NULL);
  GinChange *change = begin_change (live_table);

  live_table->unusable = rows == NULL || !gin_change_replay (change, rows);
  if (!live_table->unusable)
    adopt_change (live_table, rows, result);
  else if (rows != NULL)
    g_log_structured (G_LOG_DOMAIN, G_LOG_LEVEL_MESSAGE, "GIN_EVENT", "table-damaged", "MESSAGE",
                      "A stored table could not be read");
  end_change (live_table);
  gin_live_table_serve (live_table);
}

GinLiveTable *
gin_live_table_open (GinShard *shard, const GinCode *code)
{
  GinLiveTable *live_table = g_new (GinLiveTable, 1);

  *live_table = (GinLiveTable){ .shard = shard, .code = *code, .busy = true };
  gin_table_history_init (&live_table->history);
  /* Just after a restart, whoever is missing is probably on the way back. */
  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    live_table->lost_at[seat] = shard->opened_at;
  g_hash_table_insert (shard->live_tables, live_table->code.text, live_table);
  g_atomic_int_inc (&shard->live_table_count);
  gin_table_store_load_async (shard->table_store, code->text, on_loaded, live_table);
  return live_table;
}
