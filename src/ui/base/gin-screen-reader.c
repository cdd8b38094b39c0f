/* This file uses newer calls, where there are any. */
#undef GDK_VERSION_MAX_ALLOWED

#include "ui/base/gin-screen-reader.h"

#define REGISTRY "org.a11y.atspi.Registry"
#define REGISTRY_PATH "/org/a11y/atspi/registry"
#define EVENTS_TYPE G_VARIANT_TYPE ("(a(ss))")

enum
{
  /* A bus that hangs must not keep the window from opening. */
  TIMEOUT_MS = 5000,
  /* The registry answers in turn, so an answer to us shows that GTK's earlier request was answered.
   * That is on another connection, and may be overtaken once on its way there and once back. */
  ROUND_TRIPS = 3,
};

typedef struct
{
  GtkWindow *unseen_window;
  int round_trips;
  GSourceOnceFunc on_ready;
  gpointer data;
} Wait;

static GCancellable *cancellable;
static GDBusConnection *bus;
static guint subscription;
static bool takes_announcements;
static bool takes_descriptions;

static void
note_events (GVariant *reply)
{
  g_autoptr (GVariantIter) events = NULL;
  const char *event = NULL;

  if (reply == NULL)
    return;
  takes_announcements = takes_descriptions = false;
  g_variant_get (reply, "(a(ss))", &events);
  while (g_variant_iter_next (events, "(&s&s)", NULL, &event))
    {
      takes_announcements |= g_str_has_prefix (event, "Object:Announcement");
      takes_descriptions |= g_str_equal (event, "Object:PropertyChange:AccessibleDescription");
    }
}

static void
on_events_listed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (source), result, NULL);

  note_events (reply);
}

static void
list_events (GAsyncReadyCallback callback, gpointer data)
{
  g_dbus_connection_call (bus, REGISTRY, REGISTRY_PATH, REGISTRY, "GetRegisteredEvents", NULL,
                          EVENTS_TYPE, G_DBUS_CALL_FLAGS_NONE, TIMEOUT_MS, cancellable, callback,
                          data);
}

void
gin_screen_reader_refresh (void)
{
  if (bus != NULL)
    list_events (on_events_listed, NULL);
}

static void
on_listeners_changed (GDBusConnection *connection, const char *sender, const char *path,
                      const char *interface, const char *signal, GVariant *parameters,
                      gpointer data)
{
  gin_screen_reader_refresh ();
}

static char *
find_address (void)
{
  /* Inside Flatpak only the variable leads to the accessibility bus. */
  const char *variable = g_getenv ("AT_SPI_BUS_ADDRESS");

  if (variable != NULL && *variable != '\0')
    return g_strdup (variable);

  g_autoptr (GDBusConnection) session = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  g_autoptr (GVariant) reply =
      session != NULL
          ? g_dbus_connection_call_sync (session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus",
                                         "GetAddress", NULL, G_VARIANT_TYPE ("(s)"),
                                         G_DBUS_CALL_FLAGS_NONE, TIMEOUT_MS, NULL, NULL)
          : NULL;
  char *address = NULL;

  if (reply != NULL)
    g_variant_get (reply, "(s)", &address);
  return address;
}

/* It waits for the answer, as GTK does for the same bus, because the first window depends on it. */
void
gin_screen_reader_connect (void)
{
  g_autofree char *address = find_address ();

  if (address != NULL)
    bus = g_dbus_connection_new_for_address_sync (
        address,
        G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT
            | G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
        NULL, NULL, NULL);
  if (bus == NULL)
    return;
  cancellable = g_cancellable_new ();
  subscription = g_dbus_connection_signal_subscribe (bus, NULL, REGISTRY, NULL, REGISTRY_PATH, NULL,
                                                     G_DBUS_SIGNAL_FLAGS_NONE, on_listeners_changed,
                                                     NULL, NULL);

  /* A registry that is not running has no listeners. */
  g_autoptr (GVariant) reply = g_dbus_connection_call_sync (
      bus, REGISTRY, REGISTRY_PATH, REGISTRY, "GetRegisteredEvents", NULL, EVENTS_TYPE,
      G_DBUS_CALL_FLAGS_NO_AUTO_START, TIMEOUT_MS, NULL, NULL);

  note_events (reply);
}

void
gin_screen_reader_disconnect (void)
{
  g_cancellable_cancel (cancellable);
  g_clear_object (&cancellable);
  if (bus != NULL)
    g_dbus_connection_signal_unsubscribe (bus, subscription);
  g_clear_object (&bus);
}

bool
gin_screen_reader_takes_announcements (void)
{
  return takes_announcements;
}

bool
gin_screen_reader_is_running (void)
{
  return gin_screen_reader_takes_announcements () || gin_screen_reader_takes_descriptions ();
}

bool
gin_screen_reader_takes_descriptions (void)
{
  return takes_descriptions;
}

static void
on_round_trip (GObject *source, GAsyncResult *result, gpointer data)
{
  Wait *wait = data;
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (source), result, NULL);

  if (reply != NULL && ++wait->round_trips < ROUND_TRIPS)
    {
      list_events (on_round_trip, wait);
      return;
    }
  gtk_window_destroy (wait->unseen_window);
  if (bus != NULL)
    wait->on_ready (wait->data);
  g_free (wait);
}

static gboolean
start_round_trips (gpointer wait)
{
  if (bus != NULL)
    list_events (on_round_trip, wait);
  return G_SOURCE_REMOVE;
}

/* GTK joins at the first event of any widget. Returns the window that was used, which is never
 * shown, or NULL where GTK is older than any Orca that needs this. */
static GtkWindow *
make_gtk_join_bus (void)
{
#if GTK_CHECK_VERSION(4, 18, 0)
  GtkWidget *window = gtk_window_new ();

  gtk_widget_realize (window);
  gtk_widget_set_focusable (window, TRUE);
  gtk_accessible_update_platform_state (GTK_ACCESSIBLE (window),
                                        GTK_ACCESSIBLE_PLATFORM_STATE_FOCUSABLE);
  return GTK_WINDOW (window);
#else
  return NULL;
#endif
}

bool
gin_screen_reader_wait_for_gtk (GSourceOnceFunc on_ready, gpointer data)
{
  GtkWindow *window = takes_announcements ? make_gtk_join_bus () : NULL;

  if (window == NULL)
    return false;

  const Wait wait = { .unseen_window = window, .on_ready = on_ready, .data = data };

  /* GTK sends its request from an idle of the usual priority. */
  g_idle_add_full (G_PRIORITY_LOW, start_round_trips, g_memdup2 (&wait, sizeof wait), NULL);
  return true;
}
