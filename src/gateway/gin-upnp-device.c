#include "gateway/gin-upnp-device.h"

enum
{
  SEARCH_HOPS = 2
};

bool
gin_upnp_device_load (GinUpnpDevice *device, const char *url)
{
  gin_upnp_device_clear (device);
  return UPNP_GetIGDFromUrl (url, &device->urls, &device->services, device->inner_ip,
                             GIN_UPNP_FIELD_BYTES - 1);
}

void
gin_upnp_device_search (GinUpnpDevice *device, const char *const *types, const char *interface,
                        bool ipv6, int patience_ms)
{
  /* Asking for several types at once waits only once. */
  const bool at_once = types[1] != NULL;
  struct UPNPDev *found = upnpDiscoverDevices (
      types, patience_ms, interface, "", UPNP_LOCAL_PORT_ANY, ipv6, SEARCH_HOPS, NULL, at_once);

  gin_upnp_device_clear (device);
  if (found == NULL)
    return;
#if MINIUPNPC_API_VERSION >= 18
  UPNP_GetValidIGD (found, &device->urls, &device->services, device->inner_ip,
                    GIN_UPNP_FIELD_BYTES - 1, NULL, 0);
#else
  UPNP_GetValidIGD (found, &device->urls, &device->services, device->inner_ip,
                    GIN_UPNP_FIELD_BYTES - 1);
#endif
  freeUPNPDevlist (found);
}

void
gin_upnp_device_clear (GinUpnpDevice *device)
{
  FreeUPNPUrls (&device->urls);
  *device = (GinUpnpDevice){ 0 };
}

bool
gin_upnp_device_forwards_ports (const GinUpnpDevice *device)
{
  return device->urls.controlURL != NULL && device->services.first.servicetype[0] != '\0';
}

bool
gin_upnp_device_has_firewall (const GinUpnpDevice *device)
{
  return device->urls.controlURL_6FC != NULL && device->services.IPv6FC.servicetype[0] != '\0';
}

GinUpnpNumber
gin_upnp_number (guint16 number)
{
  GinUpnpNumber written;

  g_snprintf (written.text, sizeof written.text, "%u", number);
  return written;
}
