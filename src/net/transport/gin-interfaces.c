#include "net/transport/gin-interfaces.h"

#include "util/gin-ip-scope.h"

#include <ifaddrs.h>
#include <net/if.h>

enum
{
  MAX_IPV4 = 3,
  MAX_IPV6 = 2
};

/* Bridges to containers and virtual machines, which no friend is on. */
static const char *const virtual_interfaces[] = { "docker", "br-", "virbr", "veth",
                                                  "lxc",    "lxd", "podman" };

static bool
is_usable (const struct ifaddrs *interface, int family)
{
  for (size_t i = 0; i < G_N_ELEMENTS (virtual_interfaces); i++)
    if (g_str_has_prefix (interface->ifa_name, virtual_interfaces[i]))
      return false;
  return interface->ifa_addr != NULL && interface->ifa_addr->sa_family == family
         && (interface->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
}

static void
add_family (const struct ifaddrs *interfaces, int family, int room, guint16 port,
            GinAddress *address)
{
  for (; interfaces != NULL && room > 0; interfaces = interfaces->ifa_next)
    {
      if (!is_usable (interfaces, family))
        continue;

      g_autoptr (GSocketAddress) socket =
          g_socket_address_new_from_native (interfaces->ifa_addr, sizeof (struct sockaddr_storage));
      GInetAddress *ip = g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (socket));
      g_autofree char *text = g_inet_address_to_string (ip);

      if (gin_ip_scope (text) != GIN_IP_PUBLIC && gin_ip_scope (text) != GIN_IP_PRIVATE)
        continue;
      gin_address_add_place (address, text, port);
      room--;
    }
}

GinAddress
gin_interfaces_get_address (GSocket *listener, GTlsCertificate *certificate)
{
  g_autoptr (GSocketAddress) local = g_socket_get_local_address (listener, NULL);
  GInetAddress *ip = g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (local));
  const guint16 port = g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (local));
  g_autofree char *text = g_inet_address_to_string (ip);
  GinAddress address = { .tls = true, .pin = gin_fingerprint_of (certificate) };
  struct ifaddrs *interfaces = NULL;

  if (!g_inet_address_get_is_any (ip))
    gin_address_add_place (&address, text, port);
  else if (getifaddrs (&interfaces) == 0)
    {
      add_family (interfaces, AF_INET, MAX_IPV4, port, &address);
      if (g_inet_address_get_family (ip) == G_SOCKET_FAMILY_IPV6)
        add_family (interfaces, AF_INET6, MAX_IPV6, port, &address);
      freeifaddrs (interfaces);
    }
  if (address.host[0] == '\0')
    gin_address_add_place (&address, "127.0.0.1", port);
  return address;
}
