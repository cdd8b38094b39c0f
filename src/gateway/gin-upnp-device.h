/* Finding a router's UPnP services. Every call blocks. */
#pragma once

#include <glib.h>
#include <miniupnpc/miniupnpc.h>
#include <stdbool.h>

enum
{
  GIN_UPNP_QUICK_SEARCH_MS = 1000,
  GIN_UPNP_SLOW_SEARCH_MS = 3000,
  /* More than miniupnpc writes into any field. */
  GIN_UPNP_FIELD_BYTES = 128,
};

/* It starts as zeros. Any device may answer a search, so it need not be a router. */
typedef struct
{
  struct UPNPUrls urls;
  struct IGDdatas services;
  char inner_ip[GIN_UPNP_FIELD_BYTES]; /* this computer's, as the device sees it */
} GinUpnpDevice;

typedef struct
{
  char text[sizeof "65535"];
} GinUpnpNumber;

/* Returns whether anything answered. */
bool gin_upnp_device_load (GinUpnpDevice *device, const char *url);

/* Looks for any of the @types, which end with NULL. The @interface is a name, an IPv4 address or
 * NULL. A search by IPv6 that finds nothing takes twice the time. */
void gin_upnp_device_search (GinUpnpDevice *device, const char *const *types, const char *interface,
                             bool ipv6, int patience_ms);

void gin_upnp_device_clear (GinUpnpDevice *device);

bool gin_upnp_device_forwards_ports (const GinUpnpDevice *device);
bool gin_upnp_device_has_firewall (const GinUpnpDevice *device);

GinUpnpNumber gin_upnp_number (guint16 number);
