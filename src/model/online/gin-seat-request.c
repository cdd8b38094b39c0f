#include "model/online/gin-seat-request.h"

#include "model/online/gin-admission.h"
#include "model/online/gin-friend-search.h"
#include "model/online/gin-invitation-text.h"
#include "model/online/gin-online-text.h"
#include "model/online/gin-port-forwarding.h"
#include "model/online/gin-reach-text.h"
#include "model/online/gin-remote-session.h"
#include "model/online/gin-seating.h"
#include "net/transport/gin-client.h"
#include "util/gin-i18n.h"
#include "util/gin-signal.h"

struct _GinSeatRequest
{
  GObject parent_instance;

  GinSavedSeats *saved_seats;
  GinSavedSeat seat;
  GinTablePlan plan;
  GinFriend friend;
  GinNearby *nearby; /* while there is a friend to look for */
  GinNearbyTable nearby_table;
  GCancellable *probing; /* if a swap is allowed */

  GinFriendSearch *search;
  GinAdmission *admission;
  GinClient *looker;
  GinRemoteSession *session; /* while the seat is being taken */
};

G_DEFINE_FINAL_TYPE (GinSeatRequest, gin_seat_request, G_TYPE_OBJECT)

static guint looked_signal;
static guint seated_signal;
static guint failed_signal;
static guint waiting_signal;
static guint swappable_signal;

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
  g_autofree char *text = gin_table_offer_describe (table, self->seat.table.server.tls);

  if (table->open_seats == 0)
    refuse (self, GIN_NET_ERROR_TABLE_FULL);
  else
    g_signal_emit (self, looked_signal, 0, text);
}

static void
on_probed (GObject *source, GAsyncResult *result, gpointer self)
{
  if (gin_port_forwarding_probe_finish (result, NULL))
    g_signal_emit (self, swappable_signal, 0);
}

static void
on_look_lost (gpointer data, GinNetError net_error, bool final)
{
  GinSeatRequest *self = data;

  if (final && net_error == GIN_NET_ERROR_NO_SERVER && self->probing != NULL)
    gin_port_forwarding_probe_async (self->probing, on_probed, self);
  if (final)
    refuse (self, net_error);
}

/* A seat that has been asked for before may be ours already, in which case the table looks full. */
bool
gin_seat_request_needs_look (GinSeatRequest *self)
{
  g_return_val_if_fail (GIN_IS_SEAT_REQUEST (self), false);

  return self->seat.role == GIN_ROLE_GUEST && self->seat.used_at == 0
         && self->nearby_table.asking_port == 0;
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

static void
take_seat (GinSeatRequest *self)
{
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

static void
on_searched (GinSeatRequest *self, const GinInvitation *table)
{
  g_autoptr (GinSeatRequest) held = g_object_ref (self);
  G_GNUC_UNUSED g_autoptr (GinFriendSearch) search = g_steal_pointer (&held->search);

  if (table != NULL)
    self->seat = gin_seating_join (self->saved_seats, table, self->seat.name.text);
  else
    gin_seating_reserve (self->saved_seats, &self->friend, &self->seat);
  (gin_seat_request_needs_look (self) ? gin_seat_request_look : take_seat) (self);
}

static void
on_compare (GinSeatRequest *self, const char *cards)
{
  g_autofree char *text = gin_admission_describe_wait (cards);

  g_signal_emit (self, waiting_signal, 0, text);
}

static void
on_answered (GinSeatRequest *self, gboolean admitted)
{
  g_autoptr (GinSeatRequest) held = g_object_ref (self);
  g_autoptr (GinAdmission) admission = g_steal_pointer (&held->admission);

  if (!admitted)
    {
      g_signal_emit (self, failed_signal, 0, gin_admission_describe_refusal ());
      return;
    }
  self->seat = gin_seating_join (self->saved_seats, gin_admission_get_invitation (admission),
                                 self->seat.name.text);
  take_seat (self);
}

void
gin_seat_request_take (GinSeatRequest *self)
{
  g_return_if_fail (GIN_IS_SEAT_REQUEST (self));

  g_autoptr (GinNearby) nearby = g_steal_pointer (&self->nearby);

  if (nearby != NULL
      && !gin_seating_find_with_friend (self->saved_seats, &self->friend, &self->seat))
    {
      self->search = gin_friend_search_new (&self->friend, nearby);
      g_signal_connect_swapped (self->search, "ended", G_CALLBACK (on_searched), self);
    }
  else if (self->nearby_table.needs_update)
    refuse (self, GIN_NET_ERROR_UNSUPPORTED_RULES);
  else if (self->nearby_table.asking_port != 0)
    {
      self->admission = gin_admission_ask (&self->nearby_table, self->seat.name.text);
      g_signal_connect_swapped (self->admission, "compare", G_CALLBACK (on_compare), self);
      g_signal_connect_swapped (self->admission, "ended", G_CALLBACK (on_answered), self);
    }
  else
    take_seat (self);
}

void
gin_seat_request_set_friend (GinSeatRequest *self, const GinFriend *friend, GinNearby *nearby)
{
  g_return_if_fail (GIN_IS_SEAT_REQUEST (self));

  self->friend = *friend;
  g_set_object (&self->nearby, nearby);
}

void
gin_seat_request_set_nearby_table (GinSeatRequest *self, const GinNearbyTable *table)
{
  g_return_if_fail (GIN_IS_SEAT_REQUEST (self));

  self->nearby_table = *table;
}

void
gin_seat_request_allow_swap (GinSeatRequest *self)
{
  g_return_if_fail (GIN_IS_SEAT_REQUEST (self) && self->probing == NULL);

  self->probing = g_cancellable_new ();
}

bool
gin_seat_request_is_taking (GinSeatRequest *self)
{
  g_return_val_if_fail (GIN_IS_SEAT_REQUEST (self), false);

  return self->session != NULL || self->search != NULL;
}

char *
gin_seat_request_describe_wait (GinSeatRequest *self)
{
  g_return_val_if_fail (GIN_IS_SEAT_REQUEST (self), NULL);

  if (self->search != NULL || self->admission != NULL || !gin_saved_seat_runs_server (&self->seat))
    return g_strdup (_ ("Connecting…"));
  return self->seat.role == GIN_ROLE_HOST_INTERNET ? gin_reach_describe (GIN_REACH_ASKING, NULL)
                                                   : NULL;
}

static void
finalize (GObject *object)
{
  GinSeatRequest *self = GIN_SEAT_REQUEST (object);

  g_cancellable_cancel (self->probing);
  g_clear_object (&self->probing);
  g_clear_object (&self->nearby);
  g_clear_object (&self->search);
  g_clear_object (&self->admission);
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
  waiting_signal = GIN_SIGNAL (klass, "waiting", 1, G_TYPE_STRING);
  swappable_signal = GIN_SIGNAL (klass, "swappable", 0);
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
