#include "server/http/gin-entrance.h"

#include "net/transport/gin-interfaces.h"
#include "util/gin-worker.h"

enum
{
  BACKLOG = 1024
};

struct GinEntrance
{
  GinDoorConfig door;
  const GinService *const *services;
  const char *folder;
  GinWorker worker;
};

static GSocket *
listen_on (const char *host, guint16 port, GError **error)
{
  g_autoptr (GSocketAddress) address = g_inet_socket_address_new_from_string (host, port);
  g_autoptr (GSocket) socket = g_socket_new (g_socket_address_get_family (address),
                                             G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, error);

  if (socket == NULL)
    return NULL;
  g_socket_set_listen_backlog (socket, BACKLOG);
  return g_socket_bind (socket, address, TRUE, error) && g_socket_listen (socket, error)
             ? g_steal_pointer (&socket)
             : NULL;
}

/* One IPv6 socket takes IPv4 too, unless the system has that or IPv6 itself switched off. */
static GSocket *
listen_everywhere (guint16 port, GError **error)
{
  g_autoptr (GSocket) socket = listen_on ("::", port, NULL);

  if (socket != NULL && g_socket_speaks_ipv4 (socket))
    return g_steal_pointer (&socket);
  g_clear_object (&socket);
  return listen_on ("0.0.0.0", port, error);
}

GSocket *
gin_entrance_listen (const char *host, guint16 port, GError **error)
{
  return host != NULL ? listen_on (host, port, error) : listen_everywhere (port, error);
}

static void
mind_door (gpointer data)
{
  GinEntrance *entrance = data;
  GinDoor *door = gin_door_new (&entrance->door);

  for (int i = 0; entrance->services[i] != NULL; i++)
    gin_door_add_service (door, entrance->services[i], entrance->folder);
  gin_worker_serve (&entrance->worker);
  gin_door_free (door);
}

GinEntrance *
gin_entrance_open (const GinDoorConfig *door, const GinService *const *services, const char *folder)
{
  GinEntrance *entrance = g_new (GinEntrance, 1);

  *entrance = (GinEntrance){ *door, services, folder };
  g_object_ref (door->socket);
  if (door->certificate != NULL)
    g_object_ref (door->certificate);
  gin_worker_start (&entrance->worker, "door", mind_door, entrance);
  return entrance;
}

guint16
gin_entrance_get_port (const GinEntrance *entrance)
{
  g_autoptr (GSocketAddress) address = g_socket_get_local_address (entrance->door.socket, NULL);

  return g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (address));
}

GinAddress
gin_entrance_get_address (const GinEntrance *entrance)
{
  return gin_interfaces_get_address (entrance->door.socket, entrance->door.certificate);
}

void
gin_entrance_close (GinEntrance *entrance)
{
  gin_worker_stop (&entrance->worker);
  g_socket_close (entrance->door.socket, NULL);
  g_object_unref (entrance->door.socket);
  g_clear_object (&entrance->door.certificate);
  g_free (entrance);
}
