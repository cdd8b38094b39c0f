#include "model/online/gin-seat-request.h"

#include "model/base/gin-words.h"
#include "model/online/gin-invitation-text.h"
#include "model/online/gin-online-text.h"
#include "model/online/gin-reach-text.h"
#include "model/online/gin-remote-session.h"
#include "model/text/gin-rules-text.h"
#include "net/transport/gin-client.h"
#include "util/gin-signal.h"

#include <glib/gi18n.h>

struct _GinSeatRequest
{
  GObject parent_instance;

  GinSavedSeats *saved_seats;
  GinSavedSeat seat;
  GinTablePlan plan;
  GinClient *looker;
  GinRemoteSession *session; /* while the seat is being taken */
};

G_DEFINE_FINAL_TYPE (GinSeatRequest, gin_seat_request, G_TYPE_OBJECT)

static guint looked_signal;
static guint seated_signal;
static guint failed_signal;

static void
refuse (GinSeatRequest *self, GinNetError net_error)
{
  g_autofree char *text = gin_net_error_describe_for_seat (net_error, &self->seat);

  g_signal_emit (self, failed_signal, 0, text);
}

static void
on_looked (gpointer data, const GinReply *table)
{
  GinSeatRequest *self = data;
  g_autofree char *rules = gin_rules_describe (&table->rules);
  g_autoptr (GString) body = g_string_new (NULL);

  if (table->open_seats == 0)
    {
      refuse (self, GIN_NET_ERROR_TABLE_FULL);
      return;
    }
  gin_words_add (body, _ ("%s is hosting."), table->host.text);
  gin_words_add (body, "%s", rules);
  if (table->bot_seats > 0)
    gin_words_add (body,
                   ngettext ("The computer plays %d seat.", "The computer plays %d seats.",
                             (gulong) table->bot_seats),
                   table->bot_seats);
  if (table->coach)
    gin_words_add (body, "%s", _ ("Hints and the card tracker are allowed."));
  if (!self->seat.table.server.tls)
    gin_words_add (body, "%s", _ ("The connection is not encrypted."));
  g_signal_emit (self, looked_signal, 0, body->str);
}

static void
on_look_lost (gpointer self, GinNetError net_error, bool final)
{
  if (final)
    refuse (self, net_error);
}

/* A seat that has been asked for before may be ours already, in which case the table looks full. */
bool
gin_seat_request_needs_look (GinSeatRequest *self)
{
  g_return_val_if_fail (GIN_IS_SEAT_REQUEST (self), false);

  return self->seat.role == GIN_ROLE_GUEST && self->seat.used_at == 0;
}

void
gin_seat_request_look (GinSeatRequest *self)
{
  g_return_if_fail (GIN_IS_SEAT_REQUEST (self));

  static const GinClientHandlers handlers = { .looked = on_looked, .lost = on_look_lost };

  g_return_if_fail (self->looker == NULL);

  self->looker = gin_client_new (&self->seat.table, &(GinRequest){ .type = GIN_REQUEST_LOOK },
                                 &self->seat.secret, &handlers, self);
}

static GinRemoteSession *
steal_session (GinSeatRequest *self)
{
  g_signal_handlers_disconnect_by_data (self->session, self);
  return g_steal_pointer (&self->session);
}

static void
on_seated (GinSeatRequest *self)
{
  g_autoptr (GinRemoteSession) session = steal_session (self);

  g_signal_emit (self, seated_signal, 0, session);
}

static void
on_failed (GinSeatRequest *self, const char *reason)
{
  g_object_unref (steal_session (self));
  g_signal_emit (self, failed_signal, 0, reason);
}

void
gin_seat_request_take (GinSeatRequest *self)
{
  g_return_if_fail (GIN_IS_SEAT_REQUEST (self));

  const bool opens = !self->seat.seated && self->seat.role != GIN_ROLE_GUEST;
  g_autoptr (GError) error = NULL;

  g_return_if_fail (self->session == NULL);

  g_clear_pointer (&self->looker, gin_client_free);
  self->session =
      gin_remote_session_new (self->saved_seats, &self->seat, opens ? &self->plan : NULL, &error);
  if (self->session == NULL)
    g_signal_emit (self, failed_signal, 0, error->message);
  else if (self->seat.seated)
    on_seated (self);
  else
    {
      g_signal_connect_object (self->session, "seated", G_CALLBACK (on_seated), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (self->session, "failed", G_CALLBACK (on_failed), self,
                               G_CONNECT_SWAPPED);
    }
}

bool
gin_seat_request_is_taking (GinSeatRequest *self)
{
  g_return_val_if_fail (GIN_IS_SEAT_REQUEST (self), false);

  return self->session != NULL;
}

char *
gin_seat_request_describe_wait (GinSeatRequest *self)
{
  g_return_val_if_fail (GIN_IS_SEAT_REQUEST (self), NULL);

  if (!gin_saved_seat_runs_server (&self->seat))
    return g_strdup (_ ("Connecting…"));
  return self->seat.role == GIN_ROLE_HOST_INTERNET ? gin_reach_describe (GIN_REACH_ASKING, NULL)
                                                   : NULL;
}

static void
finalize (GObject *object)
{
  GinSeatRequest *self = GIN_SEAT_REQUEST (object);

  g_clear_object (&self->session);
  g_clear_pointer (&self->looker, gin_client_free);
  g_object_unref (self->saved_seats);
  G_OBJECT_CLASS (gin_seat_request_parent_class)->finalize (object);
}

static void
gin_seat_request_class_init (GinSeatRequestClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  looked_signal = GIN_SIGNAL (klass, "looked", 1, G_TYPE_STRING);
  seated_signal = GIN_SIGNAL (klass, "seated", 1, GIN_TYPE_REMOTE_SESSION);
  failed_signal = GIN_SIGNAL (klass, "failed", 1, G_TYPE_STRING);
}

static void
gin_seat_request_init (GinSeatRequest *self)
{
}

GinSeatRequest *
gin_seat_request_new (GinSavedSeats *saved_seats, const GinSavedSeat *seat,
                      const GinTablePlan *plan)
{
  g_return_val_if_fail (GIN_IS_SAVED_SEATS (saved_seats), NULL);

  GinSeatRequest *self = g_object_new (GIN_TYPE_SEAT_REQUEST, NULL);

  self->saved_seats = g_object_ref (saved_seats);
  self->seat = *seat;
  self->plan = *plan;
  return self;
}
