#include "ui/gin-announcer.h"

#include "model/gin-words.h"
#include "ui/gin-compat.h"

#define REGISTRY "org.a11y.atspi.Registry"
#define REGISTRY_PATH "/org/a11y/atspi/registry"
#define HELD_KEY "gin-held-announcement"

/* How long a screen reader needs to take in a new window. */
enum
{
  SETTLE_MS = 500
};

static GCancellable *cancellable;
static GDBusConnection *bus;
static guint subscription;
static bool reader_takes_announcements;

static void
on_events_listed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (source), result, NULL);
  g_autoptr (GVariantIter) events = NULL;
  const char *event = NULL;

  if (reply == NULL)
    return;
  reader_takes_announcements = false;
  g_variant_get (reply, "(a(ss))", &events);
  while (g_variant_iter_next (events, "(&s&s)", NULL, &event))
    reader_takes_announcements |= g_str_has_prefix (event, "Object:Announcement");
}

static void
list_events (void)
{
  g_dbus_connection_call (bus, REGISTRY, REGISTRY_PATH, REGISTRY, "GetRegisteredEvents", NULL,
                          G_VARIANT_TYPE ("(a(ss))"), G_DBUS_CALL_FLAGS_NONE, -1, cancellable,
                          on_events_listed, NULL);
}

static void
on_listeners_changed (GDBusConnection *connection, const char *sender, const char *path,
                      const char *interface, const char *signal, GVariant *parameters,
                      gpointer data)
{
  list_events ();
}

static void
on_connected (GObject *source, GAsyncResult *result, gpointer data)
{
  GDBusConnection *connection = g_dbus_connection_new_for_address_finish (result, NULL);

  if (connection == NULL)
    return;
  bus = connection;
  subscription = g_dbus_connection_signal_subscribe (bus, NULL, REGISTRY, NULL, REGISTRY_PATH, NULL,
                                                     G_DBUS_SIGNAL_FLAGS_NONE, on_listeners_changed,
                                                     NULL, NULL);
  list_events ();
}

static void
connect_to (const char *address)
{
  g_dbus_connection_new_for_address (address,
                                     G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT
                                         | G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                     NULL, cancellable, on_connected, NULL);
}

static void
on_address (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (source), result, NULL);
  const char *address = NULL;

  if (reply == NULL)
    return;
  g_variant_get (reply, "(&s)", &address);
  connect_to (address);
}

static void
on_session_bus (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GDBusConnection) session = g_bus_get_finish (result, NULL);

  if (session != NULL)
    g_dbus_connection_call (session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress",
                            NULL, G_VARIANT_TYPE ("(s)"), G_DBUS_CALL_FLAGS_NONE, -1, cancellable,
                            on_address, NULL);
}

void
gin_announcer_start (void)
{
  /* Inside Flatpak only the variable leads to the accessibility bus. */
  const char *address = g_getenv ("AT_SPI_BUS_ADDRESS");

  cancellable = g_cancellable_new ();
  if (address != NULL && *address != '\0')
    connect_to (address);
  else
    g_bus_get (G_BUS_TYPE_SESSION, cancellable, on_session_bus, NULL);
}

void
gin_announcer_stop (void)
{
  g_cancellable_cancel (cancellable);
  g_clear_object (&cancellable);
  if (bus != NULL)
    g_dbus_connection_signal_unsubscribe (bus, subscription);
  g_clear_object (&bus);
}

static void
describe (GtkWidget *widget, const char *text)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
}

/* The window that the user is in: @window, or a dialog over it. */
static GtkWindow *
window_in_use (GtkWindow *window)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) other = g_list_model_get_item (windows, i);

      if (gtk_window_is_active (other))
        return other;
    }
  return window;
}

void
gin_announce (GtkWidget *widget, const char *text)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  if (!GTK_IS_WINDOW (root) || *text == '\0')
    return;

  GtkWindow *window = window_in_use (GTK_WINDOW (root));
  GString *held = g_object_get_data (G_OBJECT (window), HELD_KEY);
  GtkWidget *focus = gtk_window_get_focus (window);

  /* In an entry, the focus is on an inner widget that screen readers never see. */
  if (GTK_IS_TEXT (focus))
    focus = gtk_widget_get_parent (focus);
  if (held != NULL)
    gin_words_add (held, "%s", text);
  else if (!(reader_takes_announcements && gin_accessible_announce (GTK_WIDGET (window), text))
           && focus != NULL)
    {
      describe (focus, text);
      describe (focus, "");
    }
}

static void
free_text (gpointer text)
{
  g_string_free (text, TRUE);
}

static void
hold (GtkWindow *window, const char *text)
{
  g_object_set_data_full (G_OBJECT (window), HELD_KEY, g_string_new (text), free_text);
}

static gboolean
release (gpointer window)
{
  g_autoptr (GString) held = g_object_steal_data (window, HELD_KEY);

  if (held != NULL && gtk_widget_get_mapped (window))
    gin_announce (window, held->str);
  return G_SOURCE_REMOVE;
}

static gboolean
refocus_and_release (gpointer window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  /* GTK 4.8 never reports the focus that a window opens with, and a busy screen reader can miss it
   * on any version. One that heard it does not repeat it. */
  if (focus != NULL)
    {
      gtk_window_set_focus (window, NULL);
      gtk_widget_grab_focus (focus);
    }
  return release (window);
}

/* Takes @source, which dies with the window. A reference would keep a dialog alive past its parent.
 */
static void
schedule (GSource *source, GtkWindow *window, GSourceFunc function)
{
  g_source_set_priority (source, G_PRIORITY_LOW);
  g_source_set_closure (source, g_cclosure_new_object (G_CALLBACK (function), G_OBJECT (window)));
  g_source_attach (source, NULL);
  g_source_unref (source);
}

static gboolean
start_settling (gpointer window)
{
  schedule (g_timeout_source_new (SETTLE_MS), window, refocus_and_release);
  return G_SOURCE_REMOVE;
}

/* GTK joins the accessibility bus only once it is idle, which a busy start can put off. */
static void
on_first_active (GtkWindow *window)
{
  g_signal_handlers_disconnect_by_func (window, on_first_active, NULL);
  schedule (g_idle_source_new (), window, start_settling);
}

void
gin_announce_first_focus (GtkWindow *window, const char *text)
{
  hold (window, text);
  g_signal_connect (window, "notify::is-active", G_CALLBACK (on_first_active), NULL);
}

void
gin_announce_after_settling (GtkWindow *window, const char *text)
{
  if (g_object_get_data (G_OBJECT (window), HELD_KEY) != NULL)
    {
      gin_announce (GTK_WIDGET (window), text);
      return;
    }
  hold (window, text);
  schedule (g_timeout_source_new (SETTLE_MS), window, release);
}

void
gin_announce_alert_body (GtkWidget *widget, const char *text)
{
  if (!reader_takes_announcements)
    gin_announce_after_settling (GTK_WINDOW (gtk_widget_get_root (widget)), text);
}
