#include "util/gin-ip-scope.h"

#include <arpa/inet.h>
#include <linux/if_addr.h>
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

/* The columns of /proc/net/if_inet6. getifaddrs() does not tell which addresses are temporary. */
enum
{
  ADDRESS_IP = 0,
  ADDRESS_FLAGS = 4,
  ADDRESS_INTERFACE = 5,
  ADDRESS_COLUMNS
};

/* Those of /proc/net/ipv6_route. */
enum
{
  ROUTE_PREFIX_BITS = 1,
  ROUTE_ROUTER = 4,
  ROUTE_INTERFACE = 9,
  ROUTE_COLUMNS
};

/* Each row that has so many @columns, as a GStrv. */
static GPtrArray *
read_table (const char *path, guint columns)
{
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_autofree char *text = NULL;

  if (!g_file_get_contents (path, &text, NULL, NULL))
    return rows;

  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    {
      g_auto (GStrv) row = g_regex_split_simple (" +", *line, G_REGEX_RAW, 0);

      if (g_strv_length (row) == columns)
        g_ptr_array_add (rows, g_steal_pointer (&row));
    }
  return rows;
}

/* It leaves @ip alone if the @hex digits are all zeros. */
static void
read_hex_ip (const char *hex, char ip[INET6_ADDRSTRLEN])
{
  struct in6_addr address = IN6ADDR_ANY_INIT;

  if (strlen (hex) != 2 * sizeof address)
    return;
  for (size_t i = 0; i < sizeof address; i++)
    address.s6_addr[i] =
        (guint8) (g_ascii_xdigit_value (hex[2 * i]) * 16 + g_ascii_xdigit_value (hex[2 * i + 1]));
  if (!IN6_IS_ADDR_UNSPECIFIED (&address))
    inet_ntop (AF_INET6, &address, ip, INET6_ADDRSTRLEN);
}

/* The kernel lists the preferred route first, and puts those that lead nowhere on loopback. */
static bool
find_default_route (const GPtrArray *routes, GinIpRoute *route)
{
  for (guint i = 0; i < routes->len; i++)
    {
      char *const *row = routes->pdata[i];

      if (g_str_equal (row[ROUTE_PREFIX_BITS], "00") && !g_str_equal (row[ROUTE_INTERFACE], "lo")
          && g_str_equal (row[ROUTE_INTERFACE], route->interface))
        {
          read_hex_ip (row[ROUTE_ROUTER], route->router);
          return true;
        }
    }
  return false;
}

GArray *
gin_ip_list_ipv6_routes (void)
{
  g_autoptr (GPtrArray) addresses = read_table ("/proc/net/if_inet6", ADDRESS_COLUMNS);
  g_autoptr (GPtrArray) routes = read_table ("/proc/net/ipv6_route", ROUTE_COLUMNS);
  GArray *found = g_array_new (FALSE, FALSE, sizeof (GinIpRoute));
  guint stable_count = 0;

  for (guint i = 0; i < addresses->len; i++)
    {
      char *const *row = addresses->pdata[i];
      const guint64 flags = g_ascii_strtoull (row[ADDRESS_FLAGS], NULL, 16);
      GinIpRoute route = { 0 };

      read_hex_ip (row[ADDRESS_IP], route.ip);
      g_strlcpy (route.interface, row[ADDRESS_INTERFACE], sizeof route.interface);
      if ((flags & (IFA_F_DEPRECATED | IFA_F_TENTATIVE | IFA_F_DADFAILED)) == 0
          && gin_ip_scope (route.ip) == GIN_IP_PUBLIC && find_default_route (routes, &route))
        g_array_insert_val (found, flags & IFA_F_TEMPORARY ? found->len : stable_count++, route);
    }
  return found;
}
