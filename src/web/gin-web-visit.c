#include "web/gin-web-visit.h"

#include "gin-config.h"
#include "model/game/gin-hand-sorting.h"
#include "model/online/gin-online-text.h"
#include "net/protocol/gin-json.h"
#include "net/protocol/gin-player-key.h"
#include "util/gin-clock.h"
#include "util/gin-i18n.h"
#include "util/gin-plain-text.h"
#include "web/gin-web-actions.h"
#include "web/gin-web-pages.h"
#include "web/gin-web-update.h"

enum
{
  /* The page closes the connection once it has its last message. */
  FAREWELL_MS = 5000
};

struct GinWebVisit
{
  GinWebVisits *visits;
  GinSiteVisit arrival; /* without its streams */
  GinWebsocket *websocket;
  GSource *deadline; /* unless it is seated */
  bool has_greeted;
  bool is_counted; /* against the limit on seats */
  bool has_ended;

  GinClient *looker;
  const char *complaint; /* about the name, to go with the look */

  GinRemoteSession *session;
  GinSort sort;
  GinWebSeat *seat;
  GinWebSent sent;
  GSource *update;
  int unanswered; /* the number of the last action, until the page is told that it is done; or 0 */
  bool awaits_move;
};

static GinRateLimiter *
limiter_of (const GinWebVisit *visit)
{
  return gin_server_get_rate_limiter (visit->visits->server);
}

static gboolean
close_visit (gpointer data)
{
  GinWebVisit *visit = data;

  g_hash_table_remove (visit->visits->open, visit);
  return G_SOURCE_REMOVE;
}

/* Sends the last page, which it takes. */
static void
end (GinWebVisit *visit, JsonObject *page, bool forgets_seat)
{
  JsonObject *message = gin_json_message ("end");

  json_object_set_object_member (message, "page", page);
  json_object_set_boolean_member (message, "forget", forgets_seat);
  gin_websocket_send (visit->websocket, gin_json_finish (message));
  visit->has_ended = true;
  gin_timer_stop (&visit->update);
  gin_timer_stop (&visit->deadline);
  visit->deadline = gin_timer_start (FAREWELL_MS, close_visit, visit);
}

static void
refuse (GinWebVisit *visit, GinNetError net_error)
{
  g_autofree char *reason = gin_net_error_describe (net_error, &visit->arrival.table.server);

  if (net_error == GIN_NET_ERROR_REPLACED)
    end (visit,
         gin_web_page_write_end (_ ("You have taken this seat in another tab or window."),
                                 _ ("Play Here")),
         false);
  else if (net_error == GIN_NET_ERROR_SHORT_CODE || net_error == GIN_NET_ERROR_MISTYPED_CODE)
    {
      g_autofree char *torn = gin_net_error_describe (GIN_NET_ERROR_TORN_INVITATION, NULL);

      end (visit, gin_web_page_write_end (torn, NULL), false);
    }
  else if (net_error == GIN_NET_ERROR_TABLE_FULL)
    end (visit,
         gin_web_page_write_end (_ ("This table is full. If you have a seat at it, open the link "
                                    "in the browser with which you joined."),
                                 NULL),
         true);
  else
    end (visit, gin_web_page_write_end (reason, _ ("Try Again")), false);
}

static GinLimitedStream *
connect_to_table (gpointer data)
{
  const GinWebVisit *visit = data;

  return gin_server_connect (visit->visits->server, &visit->arrival.table.code,
                             gin_websocket_get_socket (visit->websocket));
}

/* Looking */

static void
on_looked (gpointer data, const GinReply *table)
{
  GinWebVisit *visit = data;
  g_autofree char *offer = gin_table_offer_describe (table, visit->arrival.is_encrypted);

  if (table->open_seats == 0)
    {
      refuse (visit, GIN_NET_ERROR_TABLE_FULL);
      return;
    }

  JsonObject *page = gin_web_page_write_joining (offer, &visit->arrival.table);

  if (visit->complaint != NULL)
    json_object_set_string_member (page, "complaint", visit->complaint);
  end (visit, page, false);
}

static void
on_look_lost (gpointer visit, GinNetError net_error, bool final)
{
  if (final)
    refuse (visit, net_error);
}

static void
look (GinWebVisit *visit)
{
  static const GinClientHandlers handlers = { .looked = on_looked, .lost = on_look_lost };

  visit->looker = gin_client_new_local (&(GinLocalRoute){ connect_to_table, visit },
                                        &(GinRequest){ .type = GIN_REQUEST_LOOK }, &(GinSeed){ 0 },
                                        &handlers, visit);
}

/* Playing */

static gboolean
send_update (gpointer data)
{
  GinWebVisit *visit = data;

  gin_timer_stop (&visit->update);
  /* A move and its result are one update. */
  visit->awaits_move &= gin_game_is_blocked (visit->seat->game) && visit->seat->said->len == 0;
  if (visit->awaits_move)
    return G_SOURCE_REMOVE;
  if (!gin_websocket_has_room (visit->websocket))
    {
      gin_websocket_wait_for_room (visit->websocket);
      return G_SOURCE_REMOVE;
    }

  g_autoptr (JsonObject) message = gin_json_message ("update");

  if (g_hash_table_size (visit->sent.parts) == 0)
    json_object_set_string_member (message, "version", GIN_VERSION);
  gin_web_update_add (&visit->sent, visit->seat, message);
  if (visit->unanswered != 0)
    json_object_set_int_member (message, "done", visit->unanswered);
  visit->unanswered = 0;
  if (json_object_get_size (message) > 1)
    gin_websocket_send (visit->websocket, gin_json_finish (g_steal_pointer (&message)));
  return G_SOURCE_REMOVE;
}

static void
plan_update (gpointer data)
{
  GinWebVisit *visit = data;

  if (visit->update == NULL && !visit->has_ended)
    visit->update = gin_timer_start (0, send_update, visit);
}

static void
on_seated (GinWebVisit *visit)
{
  gin_timer_stop (&visit->deadline);
  visit->seat = gin_web_seat_new (visit->session, plan_update, visit);
  gin_hand_sorting_set (visit->seat->game, visit->sort);
}

static void
on_failed (GinWebVisit *visit)
{
  refuse (visit, gin_remote_session_get_error (visit->session));
}

static void
on_left (GinWebVisit *visit)
{
  if (!visit->has_ended)
    end (visit, gin_web_page_write_end (_ ("You have left this table."), NULL), false);
}

static bool
count_seat (GinWebVisit *visit)
{
  const int limit = gin_rate_limiter_get_limit (limiter_of (visit), GIN_LIMIT_BROWSER_SEATS);

  visit->is_counted = g_atomic_int_add (visit->visits->seat_count, 1) < limit;
  if (visit->is_counted)
    return true;
  g_atomic_int_add (visit->visits->seat_count, -1);
  gin_rate_limiter_note_refusal (limiter_of (visit), gin_websocket_get_socket (visit->websocket),
                                 gin_limit_name (GIN_LIMIT_BROWSER_SEATS));
  return false;
}

/* A seat's token brings it back whichever way it greets, so returning is joining again. */
static void
join (GinWebVisit *visit, const GinSeed *key, const char *name)
{
  GinSavedSeat seat = { .table = visit->arrival.table,
                        .token = gin_secret_derive (key, "token"),
                        .secret = gin_secret_derive (key, "secret") };

  if (!count_seat (visit))
    {
      refuse (visit, GIN_NET_ERROR_SERVER_FULL);
      return;
    }
  g_strlcpy (seat.name.text, name, sizeof seat.name.text);
  visit->session =
      gin_remote_session_new_for_browser (&seat, &(GinLocalRoute){ connect_to_table, visit });
  g_signal_connect_swapped (visit->session, "seated", G_CALLBACK (on_seated), visit);
  g_signal_connect_swapped (visit->session, "failed", G_CALLBACK (on_failed), visit);
  g_signal_connect_swapped (visit->session, "left", G_CALLBACK (on_left), visit);
}

static void
greet (GinWebVisit *visit, JsonObject *hello)
{
  const char *typed = gin_json_get_string (hello, "name");
  const char *sort = gin_json_get_string (hello, "sort");
  g_autofree char *name = typed != NULL ? gin_text_make_plain (typed, GIN_MAX_NAME_CHARS) : NULL;
  GinSeed key;

  visit->has_greeted = true;
  visit->sort = gin_sort_find (sort != NULL ? sort : "");
  if (typed != NULL && !gin_text_is_plain (name, GIN_MAX_NAME_CHARS))
    visit->complaint = _ ("Type a name for your friend to see.");
  if (visit->arrival.refusal != GIN_NET_ERROR_NONE)
    refuse (visit, visit->arrival.refusal);
  else if (typed == NULL || visit->complaint != NULL)
    look (visit);
  else if (gin_json_get_seed (hello, "key", &key))
    join (visit, &key, name);
  else
    refuse (visit, GIN_NET_ERROR_BAD_MESSAGE);
}

static void
act (GinWebVisit *visit, JsonObject *message)
{
  const bool was_blocked = gin_game_is_blocked (visit->seat->game);

  gin_json_get_int (message, "number", 1, G_MAXINT, &visit->unanswered);
  gin_web_actions_run (visit->seat, message);
  visit->awaits_move |= !was_blocked && gin_game_is_blocked (visit->seat->game);
  plan_update (visit);
}

static void
on_received (gpointer data, JsonObject *message)
{
  GinWebVisit *visit = data;
  const char *type = message != NULL ? gin_json_get_string (message, "type") : NULL;

  if (visit->has_ended)
    return;
  if (g_strcmp0 (type, "ping") == 0)
    gin_websocket_send (visit->websocket, gin_json_finish (gin_json_message ("pong")));
  else if (g_strcmp0 (type, "hello") == 0 && !visit->has_greeted)
    greet (visit, message);
  else if (g_strcmp0 (type, "action") == 0 && visit->seat != NULL)
    act (visit, message);
  else
    refuse (visit, GIN_NET_ERROR_BAD_MESSAGE);
}

static void
on_closed (gpointer data, bool orderly)
{
  GinWebVisit *visit = data;

  gin_rate_limiter_note_violation (limiter_of (visit), visit->websocket);
  close_visit (visit);
}

void
gin_web_visit_begin (GinWebVisits *visits, const GinSiteVisit *arrival)
{
  static const GinWebsocketHandlers handlers = { on_received, on_closed, plan_update };
  GinRateLimiter *limiter = gin_server_get_rate_limiter (visits->server);
  const GinWebsocketLimits limits = gin_rate_limiter_get_websocket_limits (limiter);
  const int patience = gin_rate_limiter_get_limit (limiter, GIN_LIMIT_GREETING_SECONDS);
  GinWebVisit *visit = g_new (GinWebVisit, 1);

  *visit = (GinWebVisit){ visits, *arrival,
                          gin_websocket_new (arrival->stream, arrival->limited, &limits, &handlers,
                                             visit),
                          gin_timer_start ((guint) patience * 1000, close_visit, visit) };
  gin_web_sent_init (&visit->sent);
  g_hash_table_add (visits->open, visit);
}

void
gin_web_visit_free (GinWebVisit *visit)
{
  if (visit->is_counted)
    g_atomic_int_add (visit->visits->seat_count, -1);
  g_clear_pointer (&visit->seat, gin_web_seat_free);
  if (visit->session != NULL)
    g_signal_handlers_disconnect_by_data (visit->session, visit);
  g_clear_object (&visit->session);
  g_clear_pointer (&visit->looker, gin_client_free);
  gin_web_sent_clear (&visit->sent);
  gin_timer_stop (&visit->update);
  gin_timer_stop (&visit->deadline);
  gin_websocket_free (visit->websocket);
  g_free (visit);
}
