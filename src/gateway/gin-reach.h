/* What came of asking the router for a port, as gin-rummy-gateway tells the game. */
#pragma once

#include <glib.h>
#include <netinet/in.h>
#include <stdbool.h>

/* Begins the label of each forwarding, by which a later table knows one that was left behind. */
#define GIN_ROUTER_LABEL_PREFIX "Gin Rummy "

typedef enum
{
  GIN_REACH_OPEN,
  GIN_REACH_SILENT,
  GIN_REACH_NONSENSE,
  GIN_REACH_REFUSED,
  GIN_REACH_PRIVATE,      /* the router has no public address to forward from */
  GIN_REACH_IPV6,         /* no IPv4 port is forwarded, but the router lets IPv6 in */
  GIN_REACH_IPV6_REFUSED, /* it has no public IPv4 address, and refuses to let IPv6 in */
  GIN_REACH_ASKING,
} GinReach;

typedef struct
{
  GinReach reach;
  char outer_ip[INET_ADDRSTRLEN]; /* empty unless the router has named it */
  guint16 outer_port;             /* 0 unless it is forwarded */
  char ipv6[INET6_ADDRSTRLEN];    /* this computer's, for GIN_REACH_IPV6 */
} GinRouterReport;

static inline const char *
gin_reach_name (GinReach reach)
{
  static const char *const names[] = { "open",    "silent", "nonsense",     "refused",
                                       "private", "ipv6",   "ipv6-refused", "asking" };

  return names[reach];
}

/* Whether it is no use to forward a port by hand, and nobody elsewhere can join. */
static inline bool
gin_reach_is_private (GinReach reach)
{
  return reach == GIN_REACH_PRIVATE || reach == GIN_REACH_IPV6_REFUSED;
}
