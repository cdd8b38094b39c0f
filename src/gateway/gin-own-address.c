#include "gateway/gin-own-address.h"

#include "util/gin-ip-scope.h"

#include <arpa/inet.h>
#include <gio/gio.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <string.h>

static bool
has_public_ipv4 (const struct ifaddrs *interface)
{
  struct sockaddr_in address;
  char ip[INET_ADDRSTRLEN];

  if (interface->ifa_addr == NULL || interface->ifa_addr->sa_family != AF_INET
      || (interface->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING)
    return false;
  memcpy (&address, interface->ifa_addr, sizeof address);
  return gin_ip_scope (inet_ntop (AF_INET, &address.sin_addr, ip, sizeof ip)) == GIN_IP_PUBLIC;
}

bool
gin_own_address_is_public_ipv4 (const char *only)
{
  struct ifaddrs *interfaces = NULL;
  bool found = false;

  if (only != NULL)
    return strchr (only, ':') == NULL && gin_ip_scope (only) == GIN_IP_PUBLIC;
  if (getifaddrs (&interfaces) != 0)
    return false;
  for (const struct ifaddrs *one = interfaces; one != NULL && !found; one = one->ifa_next)
    found = has_public_ipv4 (one);
  freeifaddrs (interfaces);
  return found;
}

/* A socket that allows reuse and does not listen keeps no table from taking the port meanwhile. */
bool
gin_own_address_port_is_free (const char *ip, guint16 port)
{
  g_autoptr (GSocketAddress) address = g_inet_socket_address_new_from_string (ip, port);

  if (address == NULL)
    return false;

  g_autoptr (GSocket) socket = g_socket_new (g_socket_address_get_family (address),
                                             G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL);

  return socket != NULL && g_socket_bind (socket, address, TRUE, NULL);
}
