/* What the game wants of the router, whichever protocol it is asked in. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum
{
  GIN_LEASE_SECONDS = 180
};

/* The strings must outlive whatever is given the wish. */
typedef struct
{
  guint16 inner_port;
  guint16 outer_port;  /* the one to ask for first */
  const char *label;   /* marks the forwarding as this table's */
  bool ipv4, ipv6;     /* what the table listens for */
  const char *address; /* the one IP address on which it listens; or NULL */
  const char *url;     /* the router's UPnP description, to ask nobody else; or NULL */
} GinRouterWish;
