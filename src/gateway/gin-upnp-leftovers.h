/* Finding the forwardings that crashes have left on a router, where a lease may never end. */
#pragma once

#include "gateway/gin-router-wish.h"
#include "gateway/gin-upnp-device.h"

/* The outer ports, as guint16, that the game has had forwarded and that no other open table or
 * other computer can be using. The one that is now forwarded for the @wish is among them. */
GArray *gin_upnp_leftovers_list (const GinUpnpDevice *router, const GinRouterWish *wish);
