/* A forwarded IPv4 port or an IPv6 pinhole, by PCP (RFC 6887), which libnatpmp does not speak. Each
 * request blocks for under a second. */
#pragma once

#include "gateway/gin-reach.h"
#include "gateway/gin-router-wish.h"
#include "util/gin-ip-scope.h"

/* Only asks whether the router speaks PCP, which names no outer address without forwarding. */
GinReach gin_pcp_probe (const GinIpRoute *route);

/* These make or renew the lease, for an IPv4 and for an IPv6 @route. */
GinRouterReport gin_pcp_forward (const GinIpRoute *route, const GinRouterWish *wish);
GinReach gin_pcp_open_pinhole (const GinIpRoute *route, const GinRouterWish *wish);

void gin_pcp_remove (const GinIpRoute *route, const GinRouterWish *wish);
