#include "model/online/gin-announcement.h"

#include "model/online/gin-avahi.h"
#include "util/gin-signal.h"

#include <string.h>

struct _GinAnnouncement
{
  GObject parent_instance;
  GVariant *service;
  GDBusConnection *bus;
  char *group;
};

G_DEFINE_FINAL_TYPE (GinAnnouncement, gin_announcement, G_TYPE_OBJECT)

static guint settled_signal;

/* Each step holds a reference, so that a group that comes late is still freed. */
static void
on_committed (GObject *bus, GAsyncResult *result, gpointer data)
{
  g_autoptr (GinAnnouncement) self = data;
  g_autoptr (GVariant) answer = g_dbus_connection_call_finish (self->bus, result, NULL);

  g_signal_emit (self, settled_signal, 0, answer != NULL);
}

static void
on_group_made (GObject *bus, GAsyncResult *result, gpointer data)
{
  g_autoptr (GinAnnouncement) self = data;
  g_autoptr (GVariant) answer = g_dbus_connection_call_finish (self->bus, result, NULL);

  if (answer == NULL)
    {
      g_signal_emit (self, settled_signal, 0, FALSE);
      return;
    }
  g_variant_get (answer, "(o)", &self->group);
  /* If this is refused, so is the commit of an empty group. */
  gin_avahi_call (self->bus, self->group, "EntryGroup", "AddService", self->service, "()", NULL,
                  NULL, NULL);
  gin_avahi_call (self->bus, self->group, "EntryGroup", "Commit", NULL, "()", NULL, on_committed,
                  g_object_ref (self));
}

static void
on_bus (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GinAnnouncement) self = data;

  self->bus = g_bus_get_finish (result, NULL);
  if (self->bus == NULL)
    g_signal_emit (self, settled_signal, 0, FALSE);
  else
    gin_avahi_call (self->bus, "/", "Server", "EntryGroupNew", NULL, "(o)", NULL, on_group_made,
                    g_object_ref (self));
}

static void
refuse (gpointer data)
{
  g_autoptr (GinAnnouncement) self = data;

  g_signal_emit (self, settled_signal, 0, FALSE);
}

static void
finalize (GObject *object)
{
  GinAnnouncement *self = GIN_ANNOUNCEMENT (object);

  if (self->group != NULL)
    gin_avahi_call (self->bus, self->group, "EntryGroup", "Free", NULL, "()", NULL, NULL, NULL);
  g_free (self->group);
  g_clear_object (&self->bus);
  g_variant_unref (self->service);
  G_OBJECT_CLASS (gin_announcement_parent_class)->finalize (object);
}

static void
gin_announcement_class_init (GinAnnouncementClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  settled_signal = GIN_SIGNAL (klass, "settled", 1, G_TYPE_BOOLEAN);
}

static void
gin_announcement_init (GinAnnouncement *self)
{
}

GinAnnouncement *
gin_announcement_new (guint16 port, const char *const *facts)
{
  GinAnnouncement *self = g_object_new (GIN_TYPE_ANNOUNCEMENT, NULL);
  /* At random, so that no two have to settle who keeps a name. */
  g_autofree char *name = g_strdup_printf ("Gin Rummy %08x", g_random_int ());
  GVariantBuilder text;

  g_variant_builder_init (&text, G_VARIANT_TYPE ("aay"));
  for (; *facts != NULL; facts++)
    g_variant_builder_add_value (
        &text, g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, *facts, strlen (*facts), 1));
  self->service =
      g_variant_ref_sink (g_variant_new ("(iiussssqaay)", GIN_AVAHI_ANY_INTERFACE, GIN_AVAHI_IPV4,
                                         0, name, GIN_SERVICE_TYPE, "", "", port, &text));
  if (gin_avahi_is_allowed ())
    g_bus_get (G_BUS_TYPE_SYSTEM, NULL, on_bus, g_object_ref (self));
  else
    g_idle_add_once (refuse, g_object_ref (self));
  return self;
}
