#include "util/gin-ip-scope.h"

#include <arpa/inet.h>
#include <glib.h>
#include <stdbool.h>

static const struct
{
  const char *network;
  int bits;
  GinIpScope scope;
} ranges[] = {
  { "10.0.0.0", 8, GIN_IP_PRIVATE },
  { "172.16.0.0", 12, GIN_IP_PRIVATE },
  { "192.168.0.0", 16, GIN_IP_PRIVATE },
  { "100.64.0.0", 10, GIN_IP_PRIVATE }, /* carriers and VPNs */
  { "fc00::", 7, GIN_IP_PRIVATE },
  { "fec0::", 10, GIN_IP_PRIVATE },
  { "0.0.0.0", 8, GIN_IP_UNROUTED },      /* none has been given yet */
  { "192.0.0.0", 24, GIN_IP_UNROUTED },   /* IPv4 carried over an IPv6-only network */
  { "198.18.0.0", 15, GIN_IP_UNROUTED },  /* the tunnels of some proxy programs */
  { "169.254.0.0", 16, GIN_IP_UNROUTED }, /* link-local */
  { "fe80::", 10, GIN_IP_UNROUTED },
  { "::", 128, GIN_IP_UNROUTED },
  { "127.0.0.0", 8, GIN_IP_LOOPBACK },
  { "::1", 128, GIN_IP_LOOPBACK },
  { "224.0.0.0", 3, GIN_IP_INVALID }, /* multicast and reserved */
  { "ff00::", 8, GIN_IP_INVALID },
};

static bool
share_prefix (const guint8 *a, const guint8 *b, int bits)
{
  for (int bit = 0; bit < bits; bit++)
    if ((a[bit / 8] ^ b[bit / 8]) & 0x80 >> bit % 8)
      return false;
  return true;
}

GinIpScope
gin_ip_scope (const char *ip)
{
  const int family = strchr (ip, ':') != NULL ? AF_INET6 : AF_INET;
  guint8 address[sizeof (struct in6_addr)];
  guint8 network[sizeof (struct in6_addr)];

  if (inet_pton (family, ip, address) != 1)
    return GIN_IP_INVALID;
  for (size_t i = 0; i < G_N_ELEMENTS (ranges); i++)
    if (inet_pton (family, ranges[i].network, network) == 1
        && share_prefix (address, network, ranges[i].bits))
      return ranges[i].scope;
  return GIN_IP_PUBLIC;
}
