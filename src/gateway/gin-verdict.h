/* What a router's answers mean for the host, whichever protocol they came in. */
#pragma once

#include "gateway/gin-reach.h"

/* What it means that the router names @ip as its outer IPv4 address. */
GinRouterReport gin_verdict_of_address (const char *ip);

/* Whether @a is better news than @b, or tells the host more about a failure. */
bool gin_verdict_outranks (GinReach a, GinReach b);
