#include "gateway/gin-own-address.h"

#include "util/gin-ip-scope.h"

#include <arpa/inet.h>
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
