/* One forwarded IPv4 port, by whichever of UPnP, NAT-PMP and PCP the router speaks. Every call
 * blocks. */
#pragma once

#include "gateway/gin-reach.h"
#include "gateway/gin-router-wish.h"

typedef struct GinMapping GinMapping;

GinMapping *gin_mapping_new (const GinRouterWish *wish);

/* Finds the router if need be, and makes or renews the lease. */
GinRouterReport gin_mapping_forward (GinMapping *mapping);

/* Removes what crashes have left on the router. It can take several seconds. */
void gin_mapping_clear_leftovers (GinMapping *mapping);

/* Removes the forwarding. */
void gin_mapping_free (GinMapping *mapping);

/* Whether a port could probably be forwarded from a public address. It changes nothing. */
bool gin_mapping_probe (const GinRouterWish *wish);
