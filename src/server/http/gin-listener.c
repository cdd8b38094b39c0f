#include "server/http/gin-listener.h"

#include "net/transport/gin-interfaces.h"
#include "util/gin-ip-scope.h"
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
  int site_is_open; /* atomic */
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
  listener->http_server.site_is_open = &listener->site_is_open;
  g_object_ref (server->socket);
  if (server->certificate != NULL)
    g_object_ref (server->certificate);
  gin_worker_start (&listener->worker, "listener", run_http_server, listener);
  return listener;
}

void
gin_listener_open_site (GinListener *listener)
{
  g_atomic_int_set (&listener->site_is_open, TRUE);
}

guint16
gin_listener_get_port (const GinListener *listener)
{
  g_autoptr (GSocketAddress) address =
      g_socket_get_local_address (listener->http_server.socket, NULL);

  return g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (address));
}

static bool
listens_on_any_ipv6 (const GinListener *listener)
{
  g_autoptr (GSocketAddress) local =
      g_socket_get_local_address (listener->http_server.socket, NULL);
  GInetAddress *ip = g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (local));

  return g_inet_address_get_is_any (ip) && g_inet_address_get_family (ip) == G_SOCKET_FAMILY_IPV6;
}

static void
add_family (GinAddress *address, const GinAddress *listed, bool ipv6)
{
  for (int place = 0; place <= listed->other_count; place++)
    {
      const GinAddress one = gin_address_pick (listed, place);

      if ((strchr (one.host, ':') != NULL) == ipv6)
        gin_address_add_place (address, one.host, one.port);
    }
}

/* The system lists its newest addresses first, and those are the temporary ones. */
static GinAddress
prefer_stable_ipv6 (const GinAddress *listed)
{
  g_autoptr (GArray) routes = gin_ip_list_ipv6_routes ();
  GinAddress address = { .tls = listed->tls, .pin = listed->pin };

  add_family (&address, listed, false);
  for (guint i = 0; i < routes->len; i++)
    gin_address_add_place (&address, g_array_index (routes, GinIpRoute, i).ip, listed->port);
  add_family (&address, listed, true);
  address.other_count = MIN (address.other_count, listed->other_count);
  return address;
}

GinAddress
gin_listener_get_address (const GinListener *listener)
{
  const GinAddress listed =
      gin_interfaces_get_address (listener->http_server.socket, listener->http_server.certificate);

  return listens_on_any_ipv6 (listener) ? prefer_stable_ipv6 (&listed) : listed;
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
