/* Who can reach an IP address, and at which IPv6 ones the internet can reach this computer. It
 * needs only GLib, so that gin-rummy-gateway can share it. */
#pragma once

#include <glib.h>
#include <net/if.h>
#include <netinet/in.h>

typedef enum
{
  GIN_IP_PUBLIC,
  GIN_IP_PRIVATE,  /* others on the same network or VPN, or behind the same carrier */
  GIN_IP_UNROUTED, /* given to an interface for its own use, and no good in an invitation */
  GIN_IP_LOOPBACK,
  GIN_IP_INVALID, /* not the address of any one computer */
} GinIpScope;

GinIpScope gin_ip_scope (const char *ip);

/* An address of this computer's, and its way to the internet. */
typedef struct
{
  char ip[INET6_ADDRSTRLEN];
  char router[INET6_ADDRSTRLEN]; /* empty on a link that needs none, such as a tunnel */
  char interface[IF_NAMESIZE];   /* for IPv6 only */
} GinIpRoute;

/* A GinIpRoute for each public IPv6 address whose interface has a default route. Stable addresses
 * come before temporary ones, and those that are expiring or not yet usable are left out. */
GArray *gin_ip_list_ipv6_routes (void);
