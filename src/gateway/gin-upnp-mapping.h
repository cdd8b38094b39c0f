/* One forwarded IPv4 port, by UPnP. Every call blocks. */
#pragma once

#include "gateway/gin-reach.h"
#include "gateway/gin-router-wish.h"

typedef struct GinUpnpMapping GinUpnpMapping;

/* It keeps the @wish, and reads it anew at each call. */
GinUpnpMapping *gin_upnp_mapping_new (const GinRouterWish *wish);

/* Makes or renews the lease. If need be it first searches for the router, for @patience_ms. */
GinRouterReport gin_upnp_mapping_forward (GinUpnpMapping *mapping, int patience_ms);

/* Only asks for the router's outer address. */
GinRouterReport gin_upnp_mapping_probe (GinUpnpMapping *mapping, int patience_ms);

/* Removes what crashes have left on the router, the first time that it has forwarded a port. */
void gin_upnp_mapping_clear_leftovers (GinUpnpMapping *mapping);

/* Removes the forwarding. */
void gin_upnp_mapping_free (GinUpnpMapping *mapping);
