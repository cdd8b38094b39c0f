#include "server/http/gin-listener.h"

#include "net/transport/gin-interfaces.h"
#include "util/gin-worker.h"

enum
{
  BACKLOG = 1024
};

struct GinListener
{
  GinHttpServerConfig http_server;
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
gin_listener_listen (const char *host, guint16 port, GError **error)
{
  return host != NULL ? listen_on (host, port, error) : listen_everywhere (port, error);
}

static void
run_http_server (gpointer data)
{
  GinListener *listener = data;
  GinHttpServer *server = gin_http_server_new (&listener->http_server);

  for (int i = 0; listener->services[i] != NULL; i++)
    gin_http_server_add_service (server, listener->services[i], listener->folder);
  gin_worker_serve (&listener->worker);
  gin_http_server_free (server);
}

GinListener *
gin_listener_open (const GinHttpServerConfig *server, const GinService *const *services,
                   const char *folder)
{
  GinListener *listener = g_new (GinListener, 1);

  *listener = (GinListener){ *server, services, folder };
  g_object_ref (server->socket);
  if (server->certificate != NULL)
    g_object_ref (server->certificate);
  gin_worker_start (&listener->worker, "listener", run_http_server, listener);
  return listener;
}

guint16
gin_listener_get_port (const GinListener *listener)
{
  g_autoptr (GSocketAddress) address =
      g_socket_get_local_address (listener->http_server.socket, NULL);

  return g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (address));
}

GinAddress
gin_listener_get_address (const GinListener *listener)
{
  return gin_interfaces_get_address (listener->http_server.socket,
                                     listener->http_server.certificate);
}

void
gin_listener_close (GinListener *listener)
{
  gin_worker_stop (&listener->worker);
  g_socket_close (listener->http_server.socket, NULL);
  g_object_unref (listener->http_server.socket);
  g_clear_object (&listener->http_server.certificate);
  g_free (listener);
}
