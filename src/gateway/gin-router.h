/* One forwarded port on the home router, by UPnP. Every call blocks. */
#pragma once

#include "gateway/gin-reach.h"

#include <stdbool.h>

typedef struct GinRouter GinRouter;

/* The strings must outlive the router. */
typedef struct
{
  guint16 inner_port;
  guint16 outer_port;    /* the one to ask for first */
  const char *label;     /* marks the forwarding as this table's */
  const char *interface; /* the IP address from which to look for the router; or NULL */
  const char *url;       /* its description, to save looking; or NULL */
} GinRouterWish;

GinRouter *gin_router_new (const GinRouterWish *wish);

/* Finds the router if need be, and makes or renews the lease. */
GinRouterReport gin_router_forward (GinRouter *router);

/* Whether the router could probably let a friend in. It changes nothing there. */
bool gin_router_probe (GinRouter *router);

/* Removes the forwarding. */
void gin_router_free (GinRouter *router);
