#include "net/transport/gin-client.h"

#include "net/transport/gin-dial.h"
#include "net/transport/gin-link.h"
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
  GinRequest greeting;
  const GinClientHandlers *handlers;
  gpointer data;
  GinFollower follower;
  GinPresence presence[GIN_MAX_SEATS];
  GCancellable *dialing;
  GinLink *link;
  GSource *timer; /* the wait for a next try, or for the greeting's answer */
  int tries;
  int return_ms; /* as the server last asked */
  GinLease lease;
  gint64 expires_at; /* in seconds since 1970; or 0 */
  int seen_match;    /* the last whose result was acknowledged, as the follower counts them */
  bool reached;      /* the server has been reached at least once */
  int welcomed_at;   /* the server's last entry when this link was welcomed; 0 before that */
  bool synced;
  bool ever_synced;
  bool wants_deal;
  bool away;
  GQueue unanswered; /* of GinRequest */
};

#define NOTIFY(client, handler, ...)                                                               \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if ((client)->handlers->handler != NULL)                                                       \
      (client)->handlers->handler (__VA_ARGS__);                                                   \
  }                                                                                                \
  G_STMT_END

static gboolean dial (gpointer data);

static void
hang_up (GinClient *client)
{
  g_cancellable_cancel (client->dialing);
  g_clear_object (&client->dialing);
  g_clear_pointer (&client->link, gin_link_free);
  gin_timer_stop (&client->timer);
  client->welcomed_at = 0;
  client->synced = false;
}

static void
give_up (GinClient *client, GinProblem problem)
{
  hang_up (client);
  NOTIFY (client, lost, client->data, problem, true);
}

static void
try_again (GinClient *client, GinProblem problem)
{
  const bool seated = client->greeting.type == GIN_REQUEST_RESUME;
  const int longest = MIN (FIRST_RETRY_MS << MIN (client->tries, 8), LAST_RETRY_MS);

  if (!seated && (!client->reached || client->tries >= GREETING_TRIES))
    {
      give_up (client, problem);
      return;
    }
  hang_up (client);
  client->tries++;
  /* At random, so that a restarted server's clients do not all come at once. */
  client->timer = gin_timer_start (
      (guint) g_random_int_range (longest / 2, MAX (longest, client->return_ms)), dial, client);
  NOTIFY (client, lost, client->data, problem, false);
}

static void
transmit (GinClient *client, const GinRequest *request)
{
  gin_link_send (client->link, gin_request_write (request));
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

  copy->after = client->follower.last;
  copy->serial = client->follower.chats[client->follower.seat];
  for (const GList *link = client->unanswered.head; link != NULL; link = link->next)
    copy->serial += ((const GinRequest *) link->data)->type == GIN_REQUEST_CHAT;
  g_queue_push_tail (&client->unanswered, copy);
  if (client->synced)
    transmit (client, copy);
}

static void
send_ready_if_due (GinClient *client)
{
  const GinFollower *follower = &client->follower;

  if (client->synced && follower->committed && !follower->ready[follower->seat]
      && !gin_client_awaits (client, GIN_REQUEST_READY)
      && (client->wants_deal || follower->view.table.hand_number == 0))
    gin_client_send (client, &(GinRequest){ .type = GIN_REQUEST_READY,
                                            .entropy = gin_follower_entropy (follower) });
}

static void
send_seen_if_due (GinClient *client)
{
  const GinFollower *follower = &client->follower;

  if (follower->view.table.phase != GIN_PHASE_MATCH_OVER || follower->saw_result[follower->seat]
      || client->seen_match == follower->matches)
    return;
  client->seen_match = follower->matches;
  gin_client_send (client, &(GinRequest){ .type = GIN_REQUEST_SEEN });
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
         || (client->follower.committed && client->follower.ready[client->follower.seat]);
}

void
gin_client_set_away (GinClient *client, bool away)
{
  if (client->synced && client->away != away)
    transmit (client, &(GinRequest){ .type = GIN_REQUEST_PRESENCE, .away = away });
  client->away = away;
}

static void
sync_if_caught_up (GinClient *client)
{
  if (client->follower.last < client->welcomed_at)
    return;
  if (client->follower.matches == 0)
    {
      give_up (client, GIN_PROBLEM_NONSENSE);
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
  GinFollower *follower = &client->follower;

  if (client->welcomed_at > 0 || client->greeting.type == GIN_REQUEST_LOOK
      || (follower->last > 0 && welcome->seat != follower->seat))
    {
      give_up (client, GIN_PROBLEM_NONSENSE);
      return;
    }
  /* A server that has lost acknowledged moves could also be taking them back on purpose. */
  if (welcome->last < follower->last)
    {
      give_up (client, GIN_PROBLEM_FORGETFUL);
      return;
    }
  follower->seat = welcome->seat;
  client->greeting.type = GIN_REQUEST_RESUME;
  client->welcomed_at = welcome->last;
  client->lease = welcome->lease;
  set_expiry (client, client->lease.expires_in);
  sync_if_caught_up (client);
}

/* The request of ours that the entry answers, if any. */
static GinRequestType
answered_by (const GinEntry *entry, GinSeat seat)
{
  if ((entry->type == GIN_ENTRY_MOVE ? entry->event.move.seat : entry->seat) != seat)
    return GIN_N_REQUESTS;

  switch (entry->type)
    {
    case GIN_ENTRY_MOVE:
      return GIN_REQUEST_MOVE;
    case GIN_ENTRY_READY:
      return GIN_REQUEST_READY;
    case GIN_ENTRY_SEEN:
      return GIN_REQUEST_SEEN;
    case GIN_ENTRY_REMATCH:
      return GIN_REQUEST_REMATCH;
    case GIN_ENTRY_CHAT:
      return GIN_REQUEST_CHAT;
    default:
      return GIN_N_REQUESTS;
    }
}

static void
renew_lease (GinClient *client)
{
  const GinFollower *follower = &client->follower;
  const bool settled =
      follower->saw_result[follower->seat] && !gin_follower_awaits_others (follower);

  if (follower->last > client->welcomed_at)
    set_expiry (client, settled ? client->lease.finished_seconds : client->lease.idle_seconds);
}

static void
on_event (GinClient *client, JsonObject *message)
{
  g_auto (GinEntry) entry = { 0 };

  if (!gin_entry_read (message, &entry) || client->welcomed_at == 0
      || !gin_follower_apply (&client->follower, &entry))
    {
      give_up (client, entry.type == GIN_ENTRY_MATCH && entry.rules.variant == NULL
                           ? GIN_PROBLEM_UNSUPPORTED_RULES
                           : GIN_PROBLEM_NONSENSE);
      return;
    }
  renew_lease (client);
  settle (client, answered_by (&entry, client->follower.seat));
  client->wants_deal &= entry.type != GIN_ENTRY_DEAL && entry.type != GIN_ENTRY_MATCH;
  NOTIFY (client, followed, client->data, &entry, client->ever_synced);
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
  if (client->welcomed_at == 0 && error->problem == GIN_PROBLEM_STORAGE)
    try_again (client, error->problem);
  else if (client->welcomed_at == 0 || error->problem == GIN_PROBLEM_REPLACED
           || error->problem == GIN_PROBLEM_NO_SUCH_TABLE)
    give_up (client, error->problem);
  else if (!settle (client, error->request) || error->request == GIN_REQUEST_SEEN)
    return;
  else if (error->request != GIN_REQUEST_READY)
    NOTIFY (client, refused, client->data, error);
  else if (client->follower.committed)
    {
      /* Nobody would think to ask for a deal twice, so that is asked again after a pause. */
      gin_timer_stop (&client->timer);
      client->timer = gin_timer_start (LAST_RETRY_MS, on_ready_due, client);
      NOTIFY (client, lost, client->data, error->problem, false);
    }
}

static void
on_received (gpointer data, JsonObject *message)
{
  GinClient *client = data;
  GinReply reply;
  const GinProblem problem = gin_reply_read (message, &reply);

  if (problem != GIN_PROBLEM_NONE)
    give_up (client, problem);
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
  try_again (client, GIN_PROBLEM_NO_SERVER);
}

static gboolean
on_no_answer (gpointer client)
{
  on_closed (client, false);
  return G_SOURCE_REMOVE;
}

static void
on_dialed (GObject *source, GAsyncResult *result, gpointer data)
{
  static const GinLinkHandlers handlers = { on_received, on_closed };
  g_autoptr (GError) error = NULL;
  g_autoptr (GinGuard) guard = gin_dial_finish (result, &error);
  GinClient *client = data;

  if (guard == NULL)
    {
      if (error->domain == GIN_PROBLEM) /* else it was cancelled, and the client may be gone */
        try_again (client, (GinProblem) error->code);
      return;
    }
  client->reached = true;
  client->link = gin_link_new (G_IO_STREAM (guard), guard, NULL, &handlers, client);
  client->timer = gin_timer_start (SYNC_MS, on_no_answer, client);
  client->greeting.after = client->follower.last;
  transmit (client, &client->greeting);
}

static gboolean
dial (gpointer data)
{
  GinClient *client = data;

  hang_up (client);
  client->dialing = g_cancellable_new ();
  gin_dial_async (&client->table, client->dialing, on_dialed, client);
  return G_SOURCE_REMOVE;
}

GinClient *
gin_client_new (const GinInvitation *table, const GinRequest *greeting, const GinSeed *secret,
                const GinClientHandlers *handlers, gpointer data)
{
  GinClient *client = g_new (GinClient, 1);

  *client =
      (GinClient){ .table = *table, .greeting = *greeting, .handlers = handlers, .data = data };
  gin_follower_init (&client->follower, secret);
  dial (client);
  return client;
}

void
gin_client_free (GinClient *client)
{
  hang_up (client);
  gin_follower_clear (&client->follower);
  g_queue_clear_full (&client->unanswered, g_free);
  g_free (client);
}

const GinFollower *
gin_client_get_follower (const GinClient *client)
{
  return &client->follower;
}

GinPresence
gin_client_get_presence (const GinClient *client, GinSeat seat)
{
  return client->presence[seat];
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
