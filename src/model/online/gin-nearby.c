#include "model/online/gin-nearby.h"

#include "engine/gin-record.h"
#include "model/online/gin-avahi.h"
#include "util/gin-ip-scope.h"
#include "util/gin-signal.h"

#include <string.h>

enum
{
  MAXIMUM_TABLES = 32,
  /* Avahi's flag for a service that this program announces. */
  OUR_OWN = 16,
};

struct _GinNearby
{
  GObject parent_instance;
  GCancellable *cancellable;
  GDBusConnection *bus;
  guint subscription;
  char *browser;
  GArray *tables;
  int resolving;
  bool has_heard_all;
};

G_DEFINE_FINAL_TYPE (GinNearby, gin_nearby, G_TYPE_OBJECT)

static guint found_signal;
static guint lost_signal;
static guint settled_signal;

GinSeedHex
gin_nearby_tag (const GinFriend *friend, const GinFingerprint *pin)
{
  g_autofree char *purpose = g_strconcat ("nearby ", pin->text, NULL);
  const GinSeed tag = gin_secret_derive (&friend->secret, purpose);

  return gin_seed_to_hex (&tag);
}

bool
gin_nearby_table_is_from (const GinNearbyTable *table, const GinFriend *friend)
{
  return g_str_equal (table->friend_tag.text, gin_nearby_tag (friend, &table->server.pin).text);
}

const GArray *
gin_nearby_get_tables (GinNearby *self)
{
  g_return_val_if_fail (GIN_IS_NEARBY (self), NULL);

  return self->tables;
}

bool
gin_nearby_is_settled (GinNearby *self)
{
  g_return_val_if_fail (GIN_IS_NEARBY (self), true);

  return self->has_heard_all && self->resolving == 0;
}

static void
tell_if_settled (GinNearby *self)
{
  if (gin_nearby_is_settled (self))
    g_signal_emit (self, settled_signal, 0);
}

static void
stop_waiting (GinNearby *self)
{
  self->has_heard_all = true;
  tell_if_settled (self);
}

static int
find_table (const GinNearby *self, const char *id)
{
  for (guint i = 0; i < self->tables->len; i++)
    if (g_str_equal (g_array_index (self->tables, GinNearbyTable, i).id, id))
      return (int) i;
  return -1;
}

/* The value after @key and its "=", or "". */
static char *
find_fact (GVariant *facts, const char *key)
{
  for (gsize i = 0; i < g_variant_n_children (facts); i++)
    {
      g_autoptr (GVariant) fact = g_variant_get_child_value (facts, i);
      gsize length = 0;
      const char *bytes = g_variant_get_fixed_array (fact, &length, 1);

      if (length > strlen (key) && memcmp (bytes, key, strlen (key)) == 0)
        return g_utf8_make_valid (bytes + strlen (key), (gssize) (length - strlen (key)));
    }
  return g_strdup ("");
}

static bool
read_table (const char *ip, guint16 port, GVariant *facts, GinNearbyTable *table)
{
  g_autofree char *pin = find_fact (facts, "key=");
  g_autofree char *tag = find_fact (facts, "friend=");
  g_autofree char *asking_port = find_fact (facts, "ask=");
  g_autofree char *name = find_fact (facts, "name=");
  g_autofree char *first_rules = find_fact (facts, "rules=");
  g_autofree char *more_rules = find_fact (facts, "more-rules=");
  g_autofree char *rules = g_strconcat (first_rules, more_rules, NULL);
  g_autofree char *address = g_strdup_printf ("%s:%u/key/%s", ip, port, pin);
  guint64 number = 0;

  g_strlcpy (table->friend_tag.text, tag, sizeof table->friend_tag.text);
  if (gin_text_is_plain (name, GIN_MAX_NAME_CHARS)
      && g_ascii_string_to_unsigned (asking_port, 10, 1, G_MAXUINT16, &number, NULL))
    {
      table->asking_port = (guint16) number;
      table->needs_update = !gin_rules_read (rules, &table->rules);
      g_strlcpy (table->host.text, name, sizeof table->host.text);
    }
  return gin_ip_scope (ip) != GIN_IP_INVALID
         && gin_address_parse (address, &table->server) == GIN_NET_ERROR_NONE;
}

static void
add_table (GinNearby *self, GVariant *answer)
{
  g_autoptr (GVariant) facts = NULL;
  GinNearbyTable table = { "" };
  const char *id = NULL;
  const char *ip = NULL;
  guint16 port = 0;

  g_variant_get (answer, "(ii&s&s&s&si&sq@aayu)", NULL, NULL, &id, NULL, NULL, NULL, NULL, &ip,
                 &port, &facts, NULL);
  g_strlcpy (table.id, id, sizeof table.id);
  if (self->tables->len == MAXIMUM_TABLES || find_table (self, table.id) >= 0
      || !read_table (ip, port, facts, &table))
    return;
  g_array_append_val (self->tables, table);
  g_signal_emit (self, found_signal, 0, &table);
}

static void
on_resolved (GObject *bus, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GVariant) answer =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_autoptr (GinNearby) self = g_object_ref (data);

  self->resolving--;
  if (answer != NULL)
    add_table (self, answer);
  tell_if_settled (self);
}

static void
follow_item (GinNearby *self, bool is_new, GVariant *item)
{
  int interface = 0;
  const char *id = NULL;
  const char *domain = NULL;
  guint flags = 0;

  g_variant_get (item, "(ii&s&s&su)", &interface, NULL, &id, NULL, &domain, &flags);
  if (is_new && !(flags & OUR_OWN) && self->resolving < MAXIMUM_TABLES)
    {
      self->resolving++;
      gin_avahi_call (self->bus, "/", "Server", "ResolveService",
                      g_variant_new ("(iisssiu)", interface, GIN_AVAHI_IPV4, id, GIN_SERVICE_TYPE,
                                     domain, GIN_AVAHI_IPV4, 0),
                      "(iissssisqaayu)", self->cancellable, on_resolved, self);
    }
  else if (!is_new && find_table (self, id) >= 0)
    {
      g_array_remove_index (self->tables, (guint) find_table (self, id));
      g_signal_emit (self, lost_signal, 0, id);
    }
}

static void
on_signal (GDBusConnection *bus, const char *sender, const char *path, const char *interface,
           const char *name, GVariant *arguments, gpointer data)
{
  g_autoptr (GinNearby) self = g_object_ref (data);

  if (g_variant_is_of_type (arguments, G_VARIANT_TYPE ("(iisssu)")))
    follow_item (self, g_str_equal (name, "ItemNew"), arguments);
  else if (!g_str_equal (name, "CacheExhausted"))
    stop_waiting (self);
}

/* Not cancelled, so that a browser that comes late is still freed. */
static void
on_browser_made (GObject *bus, GAsyncResult *result, gpointer data)
{
  g_autoptr (GinNearby) self = data;
  g_autoptr (GVariant) answer = g_dbus_connection_call_finish (self->bus, result, NULL);

  if (answer != NULL)
    g_variant_get (answer, "(o)", &self->browser);
  else
    stop_waiting (self);
}

static void
on_bus (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GinNearby) self = data;

  self->bus = g_bus_get_finish (result, NULL);
  if (self->bus == NULL)
    {
      stop_waiting (self);
      return;
    }
  /* First, since a browser begins to speak before its path is known. */
  self->subscription = g_dbus_connection_signal_subscribe (
      self->bus, GIN_AVAHI, GIN_AVAHI ".ServiceBrowser", NULL, NULL, NULL, G_DBUS_SIGNAL_FLAGS_NONE,
      on_signal, self, NULL);
  gin_avahi_call (
      self->bus, "/", "Server", "ServiceBrowserNew",
      g_variant_new ("(iissu)", GIN_AVAHI_ANY_INTERFACE, GIN_AVAHI_IPV4, GIN_SERVICE_TYPE, "", 0),
      "(o)", NULL, on_browser_made, g_object_ref (self));
}

static void
finalize (GObject *object)
{
  GinNearby *self = GIN_NEARBY (object);

  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  if (self->subscription != 0)
    g_dbus_connection_signal_unsubscribe (self->bus, self->subscription);
  if (self->browser != NULL)
    gin_avahi_call (self->bus, self->browser, "ServiceBrowser", "Free", NULL, "()", NULL, NULL,
                    NULL);
  g_free (self->browser);
  g_clear_object (&self->bus);
  g_array_unref (self->tables);
  G_OBJECT_CLASS (gin_nearby_parent_class)->finalize (object);
}

static void
gin_nearby_class_init (GinNearbyClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  found_signal = GIN_SIGNAL (klass, "found", 1, G_TYPE_POINTER);
  lost_signal = GIN_SIGNAL (klass, "lost", 1, G_TYPE_STRING);
  settled_signal = GIN_SIGNAL (klass, "settled", 0);
}

static void
gin_nearby_init (GinNearby *self)
{
  self->cancellable = g_cancellable_new ();
  self->tables = g_array_new (FALSE, FALSE, sizeof (GinNearbyTable));
}

GinNearby *
gin_nearby_new (void)
{
  GinNearby *self = g_object_new (GIN_TYPE_NEARBY, NULL);

  self->has_heard_all = !gin_avahi_is_allowed ();
  if (!self->has_heard_all)
    g_bus_get (G_BUS_TYPE_SYSTEM, NULL, on_bus, g_object_ref (self));
  return self;
}
