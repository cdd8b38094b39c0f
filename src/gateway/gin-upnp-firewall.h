/* One pinhole in a router's IPv6 firewall, by UPnP. Every call blocks. */
#pragma once

#include "gateway/gin-reach.h"
#include "gateway/gin-router-wish.h"
#include "util/gin-ip-scope.h"

typedef struct GinUpnpFirewall GinUpnpFirewall;

/* It keeps the @wish and the @route. */
GinUpnpFirewall *gin_upnp_firewall_new (const GinRouterWish *wish, const GinIpRoute *route);

/* Makes or renews the pinhole, unless the firewall is off and needs none. */
GinReach gin_upnp_firewall_open (GinUpnpFirewall *firewall);

/* Only asks whether that is allowed. */
GinReach gin_upnp_firewall_probe (GinUpnpFirewall *firewall);

/* Removes the pinhole. */
void gin_upnp_firewall_free (GinUpnpFirewall *firewall);
