#include "server/tables/gin-live-table.h"

#include "server/tables/gin-bot-seat.h"
#include "server/tables/gin-peer-list.h"
#include "server/tables/gin-request-checks.h"
#include "util/gin-clock.h"

enum
{
  /* How long a bot waits after its move could not be stored. */
  BOT_RETRY_MS = 2000,
  /* A table's life can be longer than a timer's. */
  EXPIRY_CHECK_SECONDS = 60 * 60,
};

typedef struct
{
  GinShard *shard;
  GinCode code;
  GinTableState state;
  GinTableHistory history;
  GinTableFacts facts;
  GinPeerList list;

  gint64 expires_at; /* by the table store's clock */
  GSource *expiry_timer;

  GinTableChange *change; /* while it is being stored */
  bool busy;              /* loading, or storing */
  bool unusable;          /* the stored table could not be read */
  bool storing_fails;

  GSource *bot_source;
  bool bot_has_chosen;
  GinMove bot_move;
} LiveTable;

static void serve (LiveTable *self);

static void
cancel_bot (LiveTable *self)
{
  gin_timer_stop (&self->bot_source);
  self->bot_has_chosen = false;
}

static gboolean
on_expiry_due (gpointer data)
{
  LiveTable *self = data;

  gin_timer_stop (&self->expiry_timer);
  serve (self);
  return G_SOURCE_REMOVE;
}

/* The table store erases the table by the same date. */
static void
check_expiry (LiveTable *self)
{
  const gint64 left = self->expires_at - gin_table_store_get_time (self->shard->table_store);

  if (self->busy || self->state.last == 0)
    return;
  if (left <= 0)
    gin_peer_list_clear (&self->list, GIN_NET_ERROR_NO_SUCH_TABLE);
  else if (self->expiry_timer == NULL)
    self->expiry_timer =
        gin_timer_start ((guint) MIN (left, EXPIRY_CHECK_SECONDS) * 1000, on_expiry_due, self);
}

static GinTableChange *
begin_change (LiveTable *self)
{
  self->change = g_new (GinTableChange, 1);
  gin_table_change_init (self->change, &self->state);
  return self->change;
}

static void
end_change (LiveTable *self)
{
  gin_table_change_clear (self->change);
  g_clear_pointer (&self->change, g_free);
  self->busy = false;
}

static void
adopt_change (LiveTable *self, const GArray *rows, GAsyncResult *result)
{
  const gint64 now = gin_table_store_get_time (self->shard->table_store);
  GArray *table_events = self->change->table_events;

  for (guint i = 0; i < table_events->len; i++)
    {
      GinTableEvent *table_event = &g_array_index (table_events, GinTableEvent, i);
      const GinTableStoreRow *row = &g_array_index (rows, GinTableStoreRow, i);

      if (gin_table_event_is_play (table_event))
        {
          /* Someone may resign while a bot thinks. */
          cancel_bot (self);
          self->facts.waiting_since = MIN (row->stored_at, now);
        }
      gin_table_history_add (&self->history, table_event);
      self->facts.bytes += (gint64) strlen (row->table_event);
    }
  self->state = self->change->table_state;
  self->expires_at = gin_table_store_get_expiry (result);
  gin_timer_stop (&self->expiry_timer);
}

static void
welcome (LiveTable *self, GinPeer *peer, const GinRequest *greeting)
{
  const gint64 left = self->expires_at - gin_table_store_get_time (self->shard->table_store);
  const GinLease lease = { (int) CLAMP (left, 0, G_MAXINT),
                           gin_rate_limiter_get_limit (peer->limiter, GIN_LIMIT_IDLE_SECONDS),
                           gin_rate_limiter_get_limit (peer->limiter, GIN_LIMIT_FINISHED_SECONDS) };

  gin_peer_list_welcome (
      &self->list, peer,
      (GinReply){ .type = GIN_REPLY_WELCOME,
                  .seat = gin_table_state_find_seat (&self->state, &greeting->token),
                  .last = self->state.last,
                  .lease = lease,
                  .has_page = self->shard->has_page },
      greeting->after);
}

static void
on_stored (GObject *source, GAsyncResult *result, gpointer data)
{
  LiveTable *self = data;
  g_autoptr (GArray) rows = gin_table_store_finish (result, NULL);
  GinPeer *author = gin_peer_list_find_author (&self->list);
  g_autofree GinRequest *request = author != NULL ? g_queue_pop_head (&author->waiting) : NULL;

  if (author != NULL)
    author->awaits_store = false;
  self->storing_fails = rows == NULL;
  if (rows != NULL)
    adopt_change (self, rows, result);
  end_change (self);

  gin_peer_list_catch_up_all (&self->list);
  if (author != NULL && rows == NULL)
    gin_peer_refuse (author, request->type, GIN_NET_ERROR_STORAGE);
  else if (author != NULL && gin_request_greets (request->type))
    welcome (self, author, request);
  else if (author != NULL && request->type != GIN_REQUEST_CHAT)
    gin_websocket_forgive (author->websocket);
  serve (self);
}

static void
store_change (LiveTable *self)
{
  const bool settled = gin_table_state_is_settled (&self->change->table_state);
  const int keep = gin_rate_limiter_get_limit (
      self->shard->limiter, settled ? GIN_LIMIT_FINISHED_SECONDS : GIN_LIMIT_IDLE_SECONDS);

  self->busy = true;

  gin_table_store_append_async (self->shard->table_store, self->code.text, self->change->rows, keep,
                                on_stored, self);
}

/* Stores what the request leads to, or refuses it. */
static void
propose (LiveTable *self, GinPeer *peer, const GinRequest *request)
{
  GinTableChange *change = begin_change (self);

  if (gin_request_greets (request->type))
    gin_table_change_add_greeting (change, request);
  else
    gin_table_change_add_request (change, peer->seat, request);

  if (change->net_error == GIN_NET_ERROR_NONE)
    {
      peer->awaits_store = true;
      store_change (self);
      return;
    }
  gin_peer_reply (peer, (GinReply){ .type = GIN_REPLY_ERROR,
                                    .net_error = change->net_error,
                                    .request = request->type,
                                    .refusal = change->refusal });
  end_change (self);
}

static void
describe (const LiveTable *self, const GinPeer *peer)
{
  gin_peer_reply (peer, (GinReply){ .type = GIN_REPLY_TABLE,
                                    .rules = self->state.match.table.rules,
                                    .host = self->state.names[0],
                                    .open_seats = gin_table_state_count_open_seats (&self->state),
                                    .bot_seats = gin_table_state_count_bots (&self->state),
                                    .coach = self->state.coach });
}

static void
handle (LiveTable *self, GinPeer *peer, const GinRequest *request)
{
  GinReply refusal = { .type = GIN_REPLY_ERROR, .request = request->type };

  refusal.net_error = self->unusable
                          ? GIN_NET_ERROR_STORAGE
                          : gin_request_check (&self->facts, peer, request, &refusal.wait_seconds);
  if (refusal.net_error != GIN_NET_ERROR_NONE)
    gin_peer_reply (peer, refusal);
  else if (request->type == GIN_REQUEST_LOOK)
    describe (self, peer);
  else if (request->type == GIN_REQUEST_PRESENCE)
    gin_peer_list_set_away (&self->list, peer, request->away);
  /* A known token gets its seat back whichever way it greets, so a lost welcome costs nothing. */
  else if (gin_request_greets (request->type)
           && gin_table_state_find_seat (&self->state, &request->token) != GIN_NO_SEAT)
    welcome (self, peer, request);
  else
    propose (self, peer, request);
}

static void
on_bot_has_chosen (gpointer data, const GinMove *move)
{
  LiveTable *self = data;

  self->bot_move = *move;
  self->bot_has_chosen = true;
  gin_timer_stop (&self->bot_source);
  serve (self);
}

/* Bots play only while someone is there to see it. */
static void
serve_bot (LiveTable *self)
{
  const GinTableState *state = &self->state;
  const GinSeat seat = state->match.table.to_move;

  if (self->busy || self->bot_source != NULL || g_queue_is_empty (&self->list.peers)
      || state->last == 0 || !gin_bot_seat_is_due (state))
    return;
  if (!self->bot_has_chosen)
    {
      self->bot_source =
          gin_bot_seat_think (state, &self->history,
                              self->storing_fails ? BOT_RETRY_MS : (guint) state->delays_ms[seat],
                              on_bot_has_chosen, self);
      return;
    }

  const GinRequest request = { .type = GIN_REQUEST_MOVE,
                               .after = state->last,
                               .move = self->bot_move };

  self->bot_has_chosen = false;
  gin_table_change_add_request (begin_change (self), seat, &request);
  g_warn_if_fail (self->change->net_error == GIN_NET_ERROR_NONE);
  store_change (self);
}

static void
close_table (LiveTable *self)
{
  g_hash_table_remove (self->shard->live_tables, self->code.text);
  g_atomic_int_add (&self->shard->live_table_count, -1);
  gin_peer_list_clear (&self->list, GIN_NET_ERROR_NONE);
  gin_timer_stop (&self->expiry_timer);
  cancel_bot (self);
  gin_table_history_clear (&self->history);
  g_free (self);
}

/* Handles what is waiting until something has to be stored. It may free the table. */
static void
serve (LiveTable *self)
{
  GinPeer *peer = NULL;

  check_expiry (self);
  while (!self->busy && (peer = gin_peer_list_next_in_line (&self->list)) != NULL)
    {
      handle (self, peer, g_queue_peek_head (&peer->waiting));
      if (!self->busy)
        g_free (g_queue_pop_head (&peer->waiting));
    }
  serve_bot (self);
  if (!self->busy && g_queue_is_empty (&self->list.peers))
    close_table (self);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  LiveTable *self = data;
  g_autoptr (GArray) rows = gin_table_store_finish (result, NULL);
  GinTableChange *change = begin_change (self);

  self->unusable = rows == NULL || !gin_table_change_replay (change, rows);
  if (!self->unusable)
    adopt_change (self, rows, result);
  else if (rows != NULL)
    g_log_structured (G_LOG_DOMAIN, G_LOG_LEVEL_MESSAGE, "GIN_EVENT", "table-damaged", "MESSAGE",
                      "A stored table could not be read");
  end_change (self);
  serve (self);
}

static LiveTable *
open_table (GinShard *shard, const GinCode *code)
{
  LiveTable *self = g_new (LiveTable, 1);

  *self = (LiveTable){ .shard = shard,
                       .code = *code,
                       .facts = { &self->state, shard->table_store, &self->list },
                       .list = { &self->state, &self->history },
                       .busy = true };
  gin_table_history_init (&self->history);
  /* Just after a restart, whoever is missing is probably on the way back. */
  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    self->list.lost_at[seat] = shard->opened_at;
  g_hash_table_insert (shard->live_tables, self->code.text, self);
  g_atomic_int_inc (&shard->live_table_count);
  gin_table_store_load_async (shard->table_store, code->text, on_loaded, self);
  return self;
}

static void
on_requested (gpointer self)
{
  serve (self);
}

static void
on_can_send (gpointer self, GinPeer *peer)
{
  gin_peer_list_catch_up (&((LiveTable *) self)->list, peer);
}

static void
on_closed (gpointer self, GinPeer *peer, bool orderly)
{
  gin_peer_list_remove (&((LiveTable *) self)->list, peer, orderly);
  serve (self);
}

void
gin_live_table_admit (GinShard *shard, const GinCode *code, GIOStream *stream,
                      GinLimitedStream *limited)
{
  static const GinPeerHandlers handlers = { on_requested, on_can_send, on_closed };
  LiveTable *self = g_hash_table_lookup (shard->live_tables, code->text);

  if (self == NULL)
    self = open_table (shard, code);
  g_queue_push_tail (&self->list.peers,
                     gin_peer_new (stream, limited, shard->limiter, &handlers, self));
}

void
gin_live_table_close_all (GinShard *shard)
{
  g_autoptr (GList) tables = g_hash_table_get_values (shard->live_tables);

  for (const GList *link = tables; link != NULL; link = link->next)
    {
      gin_peer_list_clear (&((LiveTable *) link->data)->list, GIN_NET_ERROR_NONE);
      serve (link->data);
    }
}
