/* The ways in through the home router: a forwarded IPv4 port and an IPv6 pinhole, which are asked
 * for side by side. Every call blocks. */
#pragma once

#include "gateway/gin-reach.h"
#include "gateway/gin-router-wish.h"

typedef struct GinRouter GinRouter;

GinRouter *gin_router_new (const GinRouterWish *wish);

/* Makes or renews both. It does not wait for the pinhole if the port is forwarded. */
GinRouterReport gin_router_forward (GinRouter *router);

/* Does the rest of a round, for which the host need not wait. It must follow each forwarding. */
void gin_router_finish_round (GinRouter *router);

/* Removes both. */
void gin_router_free (GinRouter *router);
