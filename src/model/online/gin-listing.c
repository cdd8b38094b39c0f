#include "model/online/gin-listing.h"

#include "engine/gin-record.h"
#include "model/base/gin-words.h"
#include "model/game/gin-session.h"
#include "model/game/gin-shared-table.h"
#include "model/online/gin-admission.h"
#include "model/online/gin-announcement.h"
#include "model/online/gin-avahi.h"
#include "model/online/gin-hosting.h"
#include "model/online/gin-other-players.h"
#include "util/gin-i18n.h"
#include "util/gin-signal.h"

/* So that nobody can try again and again for cards that they like. */
#define PAUSE_US G_TIME_SPAN_SECOND

/* DNS allows 255 bytes for a fact with its key. */
#define RULES_IN_ONE_FACT 249

struct _GinListing
{
  GObject parent_instance;
  GinRemoteSession *session; /* weak */
  GinSavedSeats *saved_seats;
  bool is_begun;
  GinAnnouncement *announcement;
  GTlsCertificate *certificate;
  GSocketService *service;
  GinAdmission *admission; /* one at a time */
  bool is_asking;
  gint64 last_asked_at;
};

G_DEFINE_FINAL_TYPE (GinListing, gin_listing, G_TYPE_OBJECT)

static guint asked_signal;
static guint withdrawn_signal;

static void
end_admission (GinListing *self)
{
  const bool was_asking = self->is_asking;

  self->is_asking = false;
  g_clear_object (&self->admission);
  if (was_asking)
    g_signal_emit (self, withdrawn_signal, 0);
}

bool
gin_listing_answer (GinListing *self, bool admits)
{
  g_return_val_if_fail (GIN_IS_LISTING (self), false);

  if (!self->is_asking || self->session == NULL)
    return false;
  if (admits)
    gin_admission_admit (self->admission,
                         &gin_remote_session_get_saved_seat (self->session)->table.code);
  self->is_asking = false;
  end_admission (self);
  return true;
}

static void
on_compare (GinListing *self, const char *cards)
{
  /* Translators: a name that anyone can give, then four cards. */
  g_autofree char *text = g_strdup_printf (
      _ ("%s asks to join your table. Say yes only if their screen shows these cards too: %s."),
      gin_admission_get_guest (self->admission), cards);

  self->is_asking = true;
  g_signal_emit (self, asked_signal, 0, text);
}

static gboolean
on_incoming (GinListing *self, GSocketConnection *connection)
{
  g_autoptr (GSocketAddress) peer = g_socket_connection_get_remote_address (connection, NULL);
  g_autofree char *ip = peer != NULL ? g_inet_address_to_string (
                            g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (peer)))
                                     : NULL;

  if (self->admission != NULL || ip == NULL || !gin_host_is_local (ip)
      || g_get_monotonic_time () < self->last_asked_at + PAUSE_US)
    return TRUE;
  self->last_asked_at = g_get_monotonic_time ();
  self->admission = gin_admission_receive (connection, self->certificate);
  g_signal_connect_object (self->admission, "compare", G_CALLBACK (on_compare), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->admission, "ended", G_CALLBACK (end_admission), self,
                           G_CONNECT_SWAPPED);
  return TRUE;
}

/* Returns the port, or 0. */
static guint16
listen_for_guests (GinListing *self)
{
  g_autoptr (GSocketAddress) any = g_inet_socket_address_new_from_string ("0.0.0.0", 0);
  g_autoptr (GSocketAddress) bound = NULL;

  self->certificate =
      gin_hosting_load_certificate (gin_saved_seats_get_folder (self->saved_seats), NULL);
  if (self->certificate == NULL || !gin_avahi_is_allowed ())
    return 0;
  self->service = g_socket_service_new ();
  g_signal_connect_object (self->service, "incoming", G_CALLBACK (on_incoming), self,
                           G_CONNECT_SWAPPED);
  return g_socket_listener_add_address (G_SOCKET_LISTENER (self->service), any,
                                        G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL, &bound,
                                        NULL)
             ? g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (bound))
             : 0;
}

static void
stop (GinListing *self)
{
  g_clear_object (&self->announcement);
  if (self->service != NULL)
    {
      g_socket_service_stop (self->service);
      g_socket_listener_close (G_SOCKET_LISTENER (self->service));
    }
  g_clear_object (&self->service);
  g_clear_object (&self->certificate);
  end_admission (self);
}

static void
on_settled (GinListing *self, gboolean is_announced)
{
  if (self->session != NULL && self->announcement != NULL
      && gin_remote_session_get_saved_seat (self->session)->is_listed)
    gin_session_emit_notice (GIN_SESSION (self->session),
                             is_announced ? _ ("Your table is listed on the home network.")
                                          : _ ("Your table cannot be listed on the home network, "
                                               "which needs Avahi. The invitation still works."));
  if (!is_announced)
    stop (self);
}

static void
announce (GinListing *self)
{
  const GinSavedSeat *seat = gin_remote_session_get_saved_seat (self->session);
  const GinAddress *server = &seat->table.server;
  g_autoptr (GPtrArray) facts = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *rules =
      gin_rules_write (gin_session_get_terms (GIN_SESSION (self->session)).rules);
  GinFriend friend;

  if (gin_friends_find_by_table (self->saved_seats, &seat->table.code, &friend))
    g_ptr_array_add (facts,
                     g_strconcat ("friend=", gin_nearby_tag (&friend, &server->pin).text, NULL));
  if (seat->is_listed)
    {
      g_ptr_array_add (facts, g_strdup_printf ("ask=%u", listen_for_guests (self)));
      g_ptr_array_add (facts, g_strconcat ("name=", seat->name.text, NULL));
      g_ptr_array_add (facts, g_strdup_printf ("rules=%.*s", RULES_IN_ONE_FACT, rules));
      if (strlen (rules) > RULES_IN_ONE_FACT)
        g_ptr_array_add (facts, g_strconcat ("more-rules=", rules + RULES_IN_ONE_FACT, NULL));
    }
  if (facts->len == 0)
    return;
  g_ptr_array_add (facts, g_strconcat ("key=", server->pin.text, NULL));
  g_ptr_array_add (facts, NULL);
  /* The last place is always this computer's own. */
  self->announcement = gin_announcement_new (gin_address_pick (server, server->other_count).port,
                                             (const char *const *) facts->pdata);
  g_signal_connect_object (self->announcement, "settled", G_CALLBACK (on_settled), self,
                           G_CONNECT_SWAPPED);
}

static void
update (GinListing *self)
{
  const GinSavedSeat *seat = gin_remote_session_get_saved_seat (self->session);
  const GinClientState *state = gin_remote_session_get_client_state (self->session);

  if (!gin_saved_seat_runs_server (seat) || !seat->seated || state->matches == 0)
    return;
  if (gin_other_players_count_missing (state) == 0
      || state->view.table.phase == GIN_PHASE_MATCH_OVER)
    stop (self);
  else if (!self->is_begun)
    announce (self);
  self->is_begun = true;
}

static void
dispose (GObject *object)
{
  stop (GIN_LISTING (object));
  g_clear_weak_pointer (&GIN_LISTING (object)->session);
  g_clear_object (&GIN_LISTING (object)->saved_seats);
  G_OBJECT_CLASS (gin_listing_parent_class)->dispose (object);
}

static void
gin_listing_class_init (GinListingClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = dispose;
  asked_signal = GIN_SIGNAL (klass, "asked", 1, G_TYPE_STRING);
  withdrawn_signal = GIN_SIGNAL (klass, "withdrawn", 0);
}

static void
gin_listing_init (GinListing *self)
{
}

GinListing *
gin_listing_new (GinRemoteSession *session, GinSavedSeats *saved_seats)
{
  g_return_val_if_fail (GIN_IS_REMOTE_SESSION (session), NULL);

  GinListing *self = g_object_new (GIN_TYPE_LISTING, NULL);

  g_set_weak_pointer (&self->session, session);
  self->saved_seats = g_object_ref (saved_seats);
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return self;
}
