/* What announcing and browsing share: Avahi's service on the system bus. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

#define GIN_AVAHI "org.freedesktop.Avahi"
#define GIN_SERVICE_TYPE "_gin-rummy._tcp"

enum
{
  GIN_AVAHI_ANY_INTERFACE = -1,
  GIN_AVAHI_IPV4 = 0
};

/* Whether the home network may be used at all. A game that is kept to one address does not use it.
 */
bool gin_avahi_is_allowed (void);

/* Calls a method of the object at @path, whose @interface follows GIN_AVAHI. It starts no daemon.
 */
void gin_avahi_call (GDBusConnection *bus, const char *path, const char *interface,
                     const char *method, GVariant *arguments, const char *answer_type,
                     GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);
