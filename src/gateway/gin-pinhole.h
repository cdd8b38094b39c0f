/* A way in through the router's IPv6 firewall, by UPnP or PCP. Every call blocks. */
#pragma once

#include "gateway/gin-reach.h"
#include "gateway/gin-router-wish.h"

typedef struct GinPinhole GinPinhole;

GinPinhole *gin_pinhole_new (const GinRouterWish *wish);

/* Makes or renews it, for the address that this computer now has. With none, nothing is sent. */
GinReach gin_pinhole_open (GinPinhole *pinhole);

/* The address for which it was last asked. */
const char *gin_pinhole_get_ip (const GinPinhole *pinhole);

/* Removes it. */
void gin_pinhole_free (GinPinhole *pinhole);

/* Whether one could probably be opened. It changes nothing on the router. */
bool gin_pinhole_probe (const GinRouterWish *wish);
