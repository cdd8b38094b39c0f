#include "gateway/gin-upnp-firewall.h"

#include "gateway/gin-soap.h"
#include "gateway/gin-upnp-device.h"

#include <string.h>

#define SERVICE "urn:schemas-upnp-org:service:WANIPv6FirewallControl:1"

struct GinUpnpFirewall
{
  const GinRouterWish *wish;
  const GinIpRoute *route;
  GinUpnpDevice router;
  bool has_pinhole;
  guint16 pinhole; /* the router's number for it */
};

GinUpnpFirewall *
gin_upnp_firewall_new (const GinRouterWish *wish, const GinIpRoute *route)
{
  GinUpnpFirewall *firewall = g_new (GinUpnpFirewall, 1);

  *firewall = (GinUpnpFirewall){ wish, route };
  return firewall;
}

static bool
search (GinUpnpFirewall *firewall, bool ipv6)
{
  static const char *const types[] = { SERVICE, NULL };

  gin_upnp_device_search (&firewall->router, types, firewall->route->interface, ipv6,
                          GIN_UPNP_QUICK_SEARCH_MS);
  return gin_upnp_device_has_firewall (&firewall->router);
}

/* IPv6 comes first, since most routers take the request only from the address that it is for. */
static bool
find (GinUpnpFirewall *firewall)
{
  if (firewall->wish->url == NULL)
    return search (firewall, true) || search (firewall, false);
  gin_upnp_device_load (&firewall->router, firewall->wish->url);
  return gin_upnp_device_has_firewall (&firewall->router);
}

static char *
call (const GinUpnpFirewall *firewall, const char *action, const char *arguments)
{
  if (!gin_upnp_device_has_firewall (&firewall->router))
    return NULL;
  return gin_soap_call (firewall->router.urls.controlURL_6FC, firewall->route->ip, SERVICE, action,
                        arguments);
}

/* Why an @answer lacks what was asked for. */
static GinReach
judge_failure (const char *answer)
{
  if (answer == NULL)
    return GIN_REACH_SILENT;

  g_autofree char *code = gin_soap_get (answer, "errorCode");

  return code != NULL ? GIN_REACH_REFUSED : GIN_REACH_NONSENSE;
}

static bool
is_no (const char *answer, const char *name)
{
  static const char *const words[] = { "0", "false", "no", NULL };
  g_autofree char *value = gin_soap_get (answer, name);

  return value != NULL && g_strv_contains (words, value);
}

static GinReach
ask_status (const GinUpnpFirewall *firewall, bool *is_off)
{
  g_autofree char *answer = call (firewall, "GetFirewallStatus", "");
  g_autofree char *allowed = answer != NULL ? gin_soap_get (answer, "InboundPinholeAllowed") : NULL;

  if (allowed == NULL)
    return judge_failure (answer);
  *is_off = is_no (answer, "FirewallEnabled");
  return *is_off || !is_no (answer, "InboundPinholeAllowed") ? GIN_REACH_OPEN : GIN_REACH_REFUSED;
}

static GinReach
add (GinUpnpFirewall *firewall)
{
  g_autofree char *arguments = g_strdup_printf (
      "<RemoteHost></RemoteHost><RemotePort>0</RemotePort>"
      "<InternalClient>%s</InternalClient><InternalPort>%u</InternalPort>"
      "<Protocol>%d</Protocol><LeaseTime>%d</LeaseTime>",
      firewall->route->ip, firewall->wish->inner_port, IPPROTO_TCP, GIN_LEASE_SECONDS);
  g_autofree char *answer = call (firewall, "AddPinhole", arguments);
  g_autofree char *id = answer != NULL ? gin_soap_get (answer, "UniqueID") : NULL;
  guint64 number = 0;

  if (id == NULL || !g_ascii_string_to_unsigned (id, 10, 0, G_MAXUINT16, &number, NULL))
    return judge_failure (answer);
  firewall->has_pinhole = true;
  firewall->pinhole = (guint16) number;
  return GIN_REACH_OPEN;
}

static bool
renew (const GinUpnpFirewall *firewall)
{
  g_autofree char *arguments =
      g_strdup_printf ("<UniqueID>%u</UniqueID><NewLeaseTime>%d</NewLeaseTime>", firewall->pinhole,
                       GIN_LEASE_SECONDS);
  g_autofree char *answer = call (firewall, "UpdatePinhole", arguments);

  return answer != NULL && strstr (answer, "UpdatePinholeResponse") != NULL;
}

GinReach
gin_upnp_firewall_open (GinUpnpFirewall *firewall)
{
  bool is_off = false;

  if (firewall->has_pinhole && renew (firewall))
    return GIN_REACH_OPEN;
  /* A router that has restarted has forgotten the pinhole, and may listen elsewhere. */
  if (!find (firewall))
    return GIN_REACH_SILENT;

  const GinReach status = ask_status (firewall, &is_off);

  return status != GIN_REACH_OPEN || is_off ? status : add (firewall);
}

GinReach
gin_upnp_firewall_probe (GinUpnpFirewall *firewall)
{
  return find (firewall) ? ask_status (firewall, &(bool){ false }) : GIN_REACH_SILENT;
}

void
gin_upnp_firewall_free (GinUpnpFirewall *firewall)
{
  g_autofree char *arguments = g_strdup_printf ("<UniqueID>%u</UniqueID>", firewall->pinhole);

  if (firewall->has_pinhole)
    g_free (call (firewall, "DeletePinhole", arguments));
  gin_upnp_device_clear (&firewall->router);
  g_free (firewall);
}
