#include "net/transport/gin-client.h"

#include "net/transport/gin-connect.h"
#include "net/transport/gin-websocket.h"
#include "util/gin-clock.h"

enum
{
  FIRST_RETRY_MS = 200,
  LAST_RETRY_MS = 4000,
  LONGEST_RETURN_MS = 15 * 1000,
  /* How often a first greeting may be cut off before the user is told. */
  GREETING_TRIES = 4,
  /* A server that answers pings but not the greeting, or stops halfway through the history. */
  SYNC_MS = 20 * 1000,
};

struct GinClient
{
  GinInvitation table;
  GinLocalRoute local_route; /* instead, if it has a function */
  GinRequest greeting;
  const GinClientHandlers *handlers;
  gpointer data;
  GinClientState client_state;
  GinPresence presence[GIN_MAX_SEATS];
  GCancellable *dialing;
  GinWebsocket *websocket;
  GSource *timer; /* the wait for a next try, or for the greeting's answer */
  int tries;
  int return_ms; /* as the server last asked */
  GinLease lease;
  gint64 expires_at; /* in seconds since 1970; or 0 */
  int seen_match;    /* the last whose result was acknowledged, as the client state counts them */
  bool reached;      /* the server has been reached at least once */
  int welcomed_at; /* the server's last table event when this WebSocket was welcomed; 0 before that
                    */
  bool synced;
  bool ever_synced;
  bool wants_deal;
  bool away;
  bool was_told_goodbye;
  bool server_has_page;
  GQueue unanswered; /* of GinRequest */
};

#define NOTIFY(client, handler, ...)                                                               \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if ((client)->handlers->handler != NULL)                                                       \
      (client)->handlers->handler (__VA_ARGS__);                                                   \
  }                                                                                                \
  G_STMT_END

static gboolean connecting (gpointer data);

static void
hang_up (GinClient *client)
{
  g_cancellable_cancel (client->dialing);
  g_clear_object (&client->dialing);
  g_clear_pointer (&client->websocket, gin_websocket_free);
  gin_timer_stop (&client->timer);
  client->welcomed_at = 0;
  client->synced = false;
}

static void
give_up (GinClient *client, GinNetError net_error)
{
  hang_up (client);
  NOTIFY (client, lost, client->data, net_error, true);
}

static void
try_again (GinClient *client, GinNetError net_error)
{
  const bool seated = client->greeting.type == GIN_REQUEST_RESUME;
  const int longest = MIN (FIRST_RETRY_MS << MIN (client->tries, 8), LAST_RETRY_MS);

  if (!seated && (!client->reached || client->tries >= GREETING_TRIES))
    {
      give_up (client, net_error);
      return;
    }
  hang_up (client);
  client->tries++;
  /* At random, so that a restarted server's clients do not all come at once. */
  client->timer =
      gin_timer_start ((guint) g_random_int_range (longest / 2, MAX (longest, client->return_ms)),
                       connecting, client);
  NOTIFY (client, lost, client->data, net_error, false);
}

static void
transmit (GinClient *client, const GinRequest *request)
{
  gin_websocket_send (client->websocket, gin_request_write (request));
}

static GList *
find_unanswered (const GinClient *client, GinRequestType type)
{
  GList *link = client->unanswered.head;

  while (link != NULL && ((const GinRequest *) link->data)->type != type)
    link = link->next;
  return link;
}

bool
gin_client_awaits (const GinClient *client, GinRequestType type)
{
  return find_unanswered (client, type) != NULL;
}

static bool
settle (GinClient *client, GinRequestType type)
{
  GList *link = find_unanswered (client, type);

  if (link == NULL)
    return false;
  g_free (link->data);
  g_queue_delete_link (&client->unanswered, link);
  return true;
}

void
gin_client_send (GinClient *client, const GinRequest *request)
{
  GinRequest *copy = g_memdup2 (request, sizeof *request);

  copy->after = client->client_state.last;
  copy->serial = client->client_state.chats[client->client_state.seat];
  for (const GList *link = client->unanswered.head; link != NULL; link = link->next)
    copy->serial += ((const GinRequest *) link->data)->type == GIN_REQUEST_CHAT;
  g_queue_push_tail (&client->unanswered, copy);
  if (client->synced)
    transmit (client, copy);
}

static void
send_ready_if_due (GinClient *client)
{
  const GinClientState *state = &client->client_state;

  if (client->synced && state->committed && !state->ready[state->seat]
      && !gin_seats_has (state->handed_over, state->seat)
      && !gin_client_awaits (client, GIN_REQUEST_READY)
      && (client->wants_deal || state->view.table.hand_number == 0))
    gin_client_send (client, &(GinRequest){ .type = GIN_REQUEST_READY,
                                            .entropy = gin_client_state_entropy (state) });
}

static void
send_seen_if_due (GinClient *client)
{
  const GinClientState *state = &client->client_state;

  if (state->view.table.phase != GIN_PHASE_MATCH_OVER || state->saw_result[state->seat]
      || client->seen_match == state->matches)
    return;
  client->seen_match = state->matches;
  gin_client_send (client, &(GinRequest){ .type = GIN_REQUEST_SEEN });
}

static void
take_back_if_due (GinClient *client)
{
  const GinClientState *state = &client->client_state;

  if (client->synced && !client->away
      && gin_seats_has (state->handed_over & ~state->quit, state->seat)
      && !gin_client_awaits (client, GIN_REQUEST_TAKE_BACK))
    gin_client_send (client, &(GinRequest){ .type = GIN_REQUEST_TAKE_BACK });
}

void
gin_client_get_ready (GinClient *client)
{
  client->wants_deal = true;
  send_ready_if_due (client);
}

bool
gin_client_is_ready (const GinClient *client)
{
  return client->wants_deal
         || (client->client_state.committed
             && client->client_state.ready[client->client_state.seat]);
}

void
gin_client_set_away (GinClient *client, bool away)
{
  if (client->synced && client->away != away)
    transmit (client, &(GinRequest){ .type = GIN_REQUEST_PRESENCE, .away = away });
  client->away = away;
  take_back_if_due (client);
}

static void
sync_if_caught_up (GinClient *client)
{
  if (client->client_state.last < client->welcomed_at)
    return;
  if (client->client_state.matches == 0)
    {
      give_up (client, GIN_NET_ERROR_NONSENSE);
      return;
    }
  if (!client->synced)
    {
      gin_timer_stop (&client->timer);
      client->tries = 0;
      for (const GList *link = client->unanswered.head; link != NULL; link = link->next)
        transmit (client, link->data);
      if (client->away)
        transmit (client, &(GinRequest){ .type = GIN_REQUEST_PRESENCE, .away = true });
    }
  client->synced = client->ever_synced = true;
  take_back_if_due (client);
  send_ready_if_due (client);
  NOTIFY (client, synced, client->data);
  send_seen_if_due (client);
}

static void
set_expiry (GinClient *client, int seconds_left)
{
  client->expires_at = client->lease.idle_seconds != 0 ? gin_clock_now () + seconds_left : 0;
}

static void
on_welcome (GinClient *client, const GinReply *welcome)
{
  GinClientState *state = &client->client_state;

  if (client->welcomed_at > 0 || client->greeting.type == GIN_REQUEST_LOOK
      || (state->last > 0 && welcome->seat != state->seat))
    {
      give_up (client, GIN_NET_ERROR_NONSENSE);
      return;
    }
  /* A server that has lost acknowledged moves could also be taking them back on purpose. */
  if (welcome->last < state->last)
    {
      give_up (client, GIN_NET_ERROR_FORGETFUL);
      return;
    }
  state->seat = welcome->seat;
  client->greeting.type = GIN_REQUEST_RESUME;
  client->welcomed_at = welcome->last;
  client->lease = welcome->lease;
  client->server_has_page = welcome->has_page;
  set_expiry (client, client->lease.expires_in);
  sync_if_caught_up (client);
}

/* The request of ours that the table event answers, if any. */
static GinRequestType
answered_by (const GinTableEvent *table_event, GinSeat seat)
{
  if (table_event->type == GIN_TABLE_EVENT_HAND_OVER)
    return table_event->by == seat ? GIN_REQUEST_HAND_OVER : GIN_N_REQUESTS;
  if ((table_event->type == GIN_TABLE_EVENT_MOVE ? table_event->event.move.seat : table_event->seat)
      != seat)
    return GIN_N_REQUESTS;

  switch (table_event->type)
    {
    case GIN_TABLE_EVENT_MOVE:
      return GIN_REQUEST_MOVE;
    case GIN_TABLE_EVENT_READY:
      return GIN_REQUEST_READY;
    case GIN_TABLE_EVENT_SEEN:
      return GIN_REQUEST_SEEN;
    case GIN_TABLE_EVENT_REMATCH:
      return GIN_REQUEST_REMATCH;
    case GIN_TABLE_EVENT_TAKE_BACK:
      return GIN_REQUEST_TAKE_BACK;
    case GIN_TABLE_EVENT_CHAT:
      return GIN_REQUEST_CHAT;
    default:
      return GIN_N_REQUESTS;
    }
}

static void
renew_lease (GinClient *client)
{
  const GinClientState *state = &client->client_state;
  const bool settled = state->saw_result[state->seat] && !gin_client_state_awaits_others (state);

  if (state->last > client->welcomed_at)
    set_expiry (client, settled ? client->lease.finished_seconds : client->lease.idle_seconds);
}

static void
on_event (GinClient *client, JsonObject *message)
{
  g_auto (GinTableEvent) table_event = { 0 };

  if (!gin_table_event_read (message, &table_event) || client->welcomed_at == 0
      || !gin_client_state_apply (&client->client_state, &table_event))
    {
      give_up (client,
               table_event.type == GIN_TABLE_EVENT_MATCH && table_event.rules.variant == NULL
                   ? GIN_NET_ERROR_UNSUPPORTED_RULES
                   : GIN_NET_ERROR_NONSENSE);
      return;
    }
  renew_lease (client);
  settle (client, answered_by (&table_event, client->client_state.seat));
  client->wants_deal &=
      table_event.type != GIN_TABLE_EVENT_DEAL && table_event.type != GIN_TABLE_EVENT_MATCH;
  NOTIFY (client, followed, client->data, &table_event, client->ever_synced);
  sync_if_caught_up (client);
}

static gboolean
on_ready_due (gpointer client)
{
  send_ready_if_due (client);
  return G_SOURCE_REMOVE;
}

static void
on_error (GinClient *client, const GinReply *error)
{
  if (client->welcomed_at == 0 && error->net_error == GIN_NET_ERROR_STORAGE)
    try_again (client, error->net_error);
  else if (client->welcomed_at == 0 || error->net_error == GIN_NET_ERROR_REPLACED
           || error->net_error == GIN_NET_ERROR_NO_SUCH_TABLE)
    give_up (client, error->net_error);
  else if (!settle (client, error->request) || error->request == GIN_REQUEST_SEEN
           || error->request == GIN_REQUEST_TAKE_BACK)
    return;
  else if (error->request != GIN_REQUEST_READY)
    NOTIFY (client, refused, client->data, error);
  else if (client->client_state.committed)
    {
      /* Nobody would think to ask for a deal twice, so that is asked again after a pause. */
      gin_timer_stop (&client->timer);
      client->timer = gin_timer_start (LAST_RETRY_MS, on_ready_due, client);
      NOTIFY (client, lost, client->data, error->net_error, false);
    }
}

static void
on_received (gpointer data, JsonObject *message)
{
  GinClient *client = data;
  GinReply reply;
  const GinNetError net_error = gin_reply_read (message, &reply);

  if (net_error != GIN_NET_ERROR_NONE)
    give_up (client, net_error);
  else if (reply.type == GIN_REPLY_WELCOME)
    on_welcome (client, &reply);
  else if (reply.type == GIN_REPLY_EVENT)
    on_event (client, message);
  else if (reply.type == GIN_REPLY_PONG)
    client->return_ms = MIN (reply.return_ms, LONGEST_RETURN_MS);
  else if (reply.type == GIN_REPLY_ERROR)
    on_error (client, &reply);
  else if (reply.type == GIN_REPLY_PRESENCE && client->synced)
    {
      memcpy (client->presence, reply.presence, sizeof client->presence);
      NOTIFY (client, presence_changed, client->data);
    }
  else if (reply.type == GIN_REPLY_TABLE && client->greeting.type == GIN_REQUEST_LOOK)
    {
      hang_up (client);
      NOTIFY (client, looked, client->data, &reply);
    }
}

static void
on_closed (gpointer client, bool orderly)
{
  ((GinClient *) client)->was_told_goodbye = orderly;
  try_again (client, GIN_NET_ERROR_NO_SERVER);
}

static gboolean
on_no_answer (gpointer client)
{
  on_closed (client, false);
  return G_SOURCE_REMOVE;
}

static void
greet (GinClient *client, GinLimitedStream *limited)
{
  static const GinWebsocketHandlers handlers = { on_received, on_closed };

  client->reached = true;
  client->websocket = gin_websocket_new (G_IO_STREAM (limited), limited, NULL, &handlers, client);
  client->timer = gin_timer_start (SYNC_MS, on_no_answer, client);
  client->greeting.after = client->client_state.last;
  transmit (client, &client->greeting);
}

static void
on_dialed (GObject *source, GAsyncResult *result, gpointer client)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GinLimitedStream) limited = gin_connect_finish (result, &error);

  if (limited != NULL)
    greet (client, limited);
  else if (error->domain == GIN_NET_ERROR) /* else it was cancelled, and the client may be gone */
    try_again (client, (GinNetError) error->code);
}

static void
connect_locally (GinClient *client)
{
  g_autoptr (GinLimitedStream) limited = client->local_route.connect (client->local_route.data);

  if (limited != NULL)
    greet (client, limited);
  else
    try_again (client, GIN_NET_ERROR_SERVER_FULL);
}

static gboolean
connecting (gpointer data)
{
  GinClient *client = data;

  hang_up (client);
  if (client->local_route.connect != NULL)
    {
      connect_locally (client);
      return G_SOURCE_REMOVE;
    }
  client->dialing = g_cancellable_new ();
  gin_connect_async (&client->table, client->dialing, on_dialed, client);
  return G_SOURCE_REMOVE;
}

GinClient *
gin_client_new (const GinInvitation *table, const GinRequest *greeting, const GinSeed *secret,
                const GinClientHandlers *handlers, gpointer data)
{
  GinClient *client = g_new (GinClient, 1);

  *client =
      (GinClient){ .table = *table, .greeting = *greeting, .handlers = handlers, .data = data };
  gin_client_state_init (&client->client_state, secret);
  connecting (client);
  return client;
}

GinClient *
gin_client_new_local (const GinLocalRoute *route, const GinRequest *greeting, const GinSeed *secret,
                      const GinClientHandlers *handlers, gpointer data)
{
  GinClient *client = g_new (GinClient, 1);

  /* By a timer, so that no handler is called before the caller has the client. */
  *client = (GinClient){ .local_route = *route,
                         .greeting = *greeting,
                         .handlers = handlers,
                         .data = data,
                         .timer = gin_timer_start (0, connecting, client) };
  gin_client_state_init (&client->client_state, secret);
  return client;
}

void
gin_client_free (GinClient *client)
{
  hang_up (client);
  gin_client_state_clear (&client->client_state);
  g_queue_clear_full (&client->unanswered, g_free);
  g_free (client);
}

const GinClientState *
gin_client_get_client_state (const GinClient *client)
{
  return &client->client_state;
}

GinPresence
gin_client_get_presence (const GinClient *client, GinSeat seat)
{
  return client->presence[seat];
}

bool
gin_client_was_told_goodbye (const GinClient *client)
{
  return client->was_told_goodbye && !client->synced;
}

bool
gin_client_is_synced (const GinClient *client)
{
  return client->synced;
}

gint64
gin_client_get_expiry (const GinClient *client)
{
  return client->expires_at;
}

bool
gin_client_server_has_page (const GinClient *client)
{
  return client->server_has_page;
}
