#include "model/online/gin-avahi.h"

bool
gin_avahi_is_allowed (void)
{
  const char *only = g_getenv ("GIN_RUMMY_HOST_ADDRESS");

  return only == NULL || *only == '\0';
}

void
gin_avahi_call (GDBusConnection *bus, const char *path, const char *interface, const char *method,
                GVariant *arguments, const char *answer_type, GCancellable *cancellable,
                GAsyncReadyCallback callback, gpointer data)
{
  g_autofree char *name = g_strconcat (GIN_AVAHI ".", interface, NULL);

  g_dbus_connection_call (bus, GIN_AVAHI, path, name, method, arguments,
                          G_VARIANT_TYPE (answer_type), G_DBUS_CALL_FLAGS_NO_AUTO_START, -1,
                          cancellable, callback, data);
}
