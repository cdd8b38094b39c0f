/* One forwarded IPv4 port, by NAT-PMP (RFC 6886). Each request blocks for under a second. */
#pragma once

#include "gateway/gin-reach.h"
#include "gateway/gin-router-wish.h"
#include "util/gin-ip-scope.h"

/* The way to the default gateway, unless the @wish rules out asking that. It sends nothing. */
bool gin_nat_pmp_find_route (const GinRouterWish *wish, GinIpRoute *route);

/* Only asks for the router's outer address. */
GinRouterReport gin_nat_pmp_probe (const GinIpRoute *route);

/* Makes or renews the lease. */
GinRouterReport gin_nat_pmp_forward (const GinIpRoute *route, const GinRouterWish *wish);

void gin_nat_pmp_remove (const GinIpRoute *route, const GinRouterWish *wish);
