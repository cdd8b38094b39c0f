#include "gateway/gin-upnp-mapping.h"

#include "gateway/gin-upnp-device.h"
#include "gateway/gin-upnp-leftovers.h"
#include "gateway/gin-verdict.h"
#include "util/gin-ip-scope.h"

#include <miniupnpc/upnpcommands.h>
#include <string.h>

enum
{
  PORT_TRIES = 8,
  /* Above the well-known ports, and below those that a router takes for its own translations. */
  FIRST_SPARE_PORT = 20000,
  LAST_SPARE_PORT = 32000,
};

/* UPnP's error codes. */
enum
{
  INVALID_ARGUMENTS = 402,
  ACTION_FAILED = 501,
  NOT_AUTHORIZED = 606,
  NO_SUCH_ENTRY = 714,
  CONFLICT_WITH_ENTRY = 718,
  ONLY_PERMANENT_LEASES = 725,
  CONFLICT_WITH_OTHER_MECHANISM = 729,
};

struct GinUpnpMapping
{
  const GinRouterWish *wish;
  GinUpnpDevice router;
  guint16 port;   /* the outer one that was last forwarded; or 0 */
  bool permanent; /* its lease does not end */
  bool leftovers_cleared;
};

GinUpnpMapping *
gin_upnp_mapping_new (const GinRouterWish *wish)
{
  GinUpnpMapping *mapping = g_new0 (GinUpnpMapping, 1);

  mapping->wish = wish;
  return mapping;
}

static bool
is_found (const GinUpnpMapping *mapping)
{
  return gin_upnp_device_forwards_ports (&mapping->router);
}

/* Televisions and lamps answer a search too, so only a router that was named can talk nonsense. */
static GinReach
find (GinUpnpMapping *mapping, int patience_ms)
{
  static const char *const types[] = { "urn:schemas-upnp-org:device:InternetGatewayDevice:1",
                                       "urn:schemas-upnp-org:service:WANIPConnection:1",
                                       "urn:schemas-upnp-org:service:WANPPPConnection:1", NULL };
  const GinRouterWish *wish = mapping->wish;
  bool named_one_answered = false;

  if (wish->url != NULL)
    named_one_answered = gin_upnp_device_load (&mapping->router, wish->url);
  /* No router can forward to loopback. */
  else if (wish->address == NULL || gin_ip_scope (wish->address) != GIN_IP_LOOPBACK)
    gin_upnp_device_search (&mapping->router, types, wish->address, false, patience_ms);
  if (is_found (mapping))
    return GIN_REACH_OPEN;
  return named_one_answered ? GIN_REACH_NONSENSE : GIN_REACH_SILENT;
}

static GinReach
judge_failure (int error)
{
  if (error > 0)
    return GIN_REACH_REFUSED;
  return error == UPNPCOMMAND_HTTP_ERROR ? GIN_REACH_SILENT : GIN_REACH_NONSENSE;
}

static bool
answers_as_a_router (const GinUpnpDevice *router)
{
  char status[GIN_UPNP_FIELD_BYTES] = "";

  UPNP_GetStatusInfo (router->urls.controlURL, router->services.first.servicetype, status, NULL,
                      NULL);
  return strstr (status, "onnect") != NULL; /* Connected, Connecting or Disconnected */
}

static GinRouterReport
ask_outer_ip (const GinUpnpDevice *router)
{
  char ip[GIN_UPNP_FIELD_BYTES] = "";
  const int error =
      UPNP_GetExternalIPAddress (router->urls.controlURL, router->services.first.servicetype, ip);

  /* miniupnpd keeps a private address to itself. */
  if (*ip == '\0' && error != UPNPCOMMAND_HTTP_ERROR && answers_as_a_router (router))
    return (GinRouterReport){ GIN_REACH_PRIVATE };
  if (error != UPNPCOMMAND_SUCCESS)
    return (GinRouterReport){ judge_failure (error) };
  return gin_verdict_of_address (ip);
}

typedef enum
{
  PORT_UNKNOWN, /* not every router can be asked */
  PORT_FREE,
  PORT_LEADS_HERE,
  PORT_OUTDATED, /* it is this table's, but leads to where that was before */
  PORT_TAKEN
} PortState;

static PortState
look_up (const GinUpnpMapping *mapping, guint16 port)
{
  const GinUpnpDevice *router = &mapping->router;
  char client[GIN_UPNP_FIELD_BYTES] = "";
  char inner_port[GIN_UPNP_FIELD_BYTES] = "";
  char label[GIN_UPNP_FIELD_BYTES] = "";
  const int error = UPNP_GetSpecificPortMappingEntry (
      router->urls.controlURL, router->services.first.servicetype, gin_upnp_number (port).text,
      "TCP", NULL, client, inner_port, label, NULL, NULL);

  if (error != UPNPCOMMAND_SUCCESS)
    return error == NO_SUCH_ENTRY ? PORT_FREE : PORT_UNKNOWN;
  /* Some routers keep no label. */
  if (g_str_equal (client, router->inner_ip)
      && g_str_equal (inner_port, gin_upnp_number (mapping->wish->inner_port).text))
    return PORT_LEADS_HERE;
  return g_str_equal (label, mapping->wish->label) ? PORT_OUTDATED : PORT_TAKEN;
}

static int
add_for (const GinUpnpMapping *mapping, guint16 port, guint16 seconds)
{
  const GinUpnpDevice *router = &mapping->router;

  return UPNP_AddPortMapping (router->urls.controlURL, router->services.first.servicetype,
                              gin_upnp_number (port).text,
                              gin_upnp_number (mapping->wish->inner_port).text, router->inner_ip,
                              mapping->wish->label, "TCP", NULL, gin_upnp_number (seconds).text);
}

static int
add (GinUpnpMapping *mapping, guint16 port)
{
  int error = add_for (mapping, port, GIN_LEASE_SECONDS);
  const bool must_be_permanent = error == ONLY_PERMANENT_LEASES || error == INVALID_ARGUMENTS;

  if (must_be_permanent)
    error = add_for (mapping, port, 0);
  if (error == UPNPCOMMAND_SUCCESS)
    mapping->permanent = must_be_permanent;
  return error;
}

static void
delete_port (const GinUpnpDevice *router, guint16 port)
{
  UPNP_DeletePortMapping (router->urls.controlURL, router->services.first.servicetype,
                          gin_upnp_number (port).text, "TCP", NULL);
}

/* It looks first, since a router would hand over a port that another program on this computer has.
 */
static int
lease (GinUpnpMapping *mapping, guint16 port)
{
  const PortState state = look_up (mapping, port);

  if (state == PORT_TAKEN)
    return CONFLICT_WITH_ENTRY;
  /* It needs no renewal, and a router may write each one to its flash memory. */
  if (state == PORT_LEADS_HERE && mapping->permanent && port == mapping->port)
    return UPNPCOMMAND_SUCCESS;

  const int error = add (mapping, port);

  if (error != CONFLICT_WITH_ENTRY || (state != PORT_LEADS_HERE && state != PORT_OUTDATED))
    return error;
  /* Some routers will not renew a lease, but will make a new one. */
  delete_port (&mapping->router, port);
  return add (mapping, port);
}

static bool
another_port_may_do (int error)
{
  return error == CONFLICT_WITH_ENTRY || error == CONFLICT_WITH_OTHER_MECHANISM
         || error == ACTION_FAILED || error == NOT_AUTHORIZED;
}

static GinReach
lease_any (GinUpnpMapping *mapping)
{
  guint16 port = mapping->port != 0 ? mapping->port : mapping->wish->outer_port;
  int error = lease (mapping, port);

  for (int tries = 1; tries < PORT_TRIES && another_port_may_do (error); tries++)
    {
      port = (guint16) g_random_int_range (FIRST_SPARE_PORT, LAST_SPARE_PORT);
      error = lease (mapping, port);
    }
  if (error != UPNPCOMMAND_SUCCESS)
    return judge_failure (error);
  /* miniupnpc takes any page with no error code in it for a yes. */
  if (look_up (mapping, port) == PORT_FREE)
    return GIN_REACH_NONSENSE;
  mapping->port = port;
  return GIN_REACH_OPEN;
}

static GinRouterReport
ask (GinUpnpMapping *mapping)
{
  GinRouterReport report = ask_outer_ip (&mapping->router);

  if (report.reach == GIN_REACH_OPEN)
    report.reach = lease_any (mapping);
  if (report.reach == GIN_REACH_OPEN)
    report.outer_port = mapping->port;
  return report;
}

GinRouterReport
gin_upnp_mapping_forward (GinUpnpMapping *mapping, int patience_ms)
{
  const GinRouterReport report =
      is_found (mapping) ? ask (mapping) : (GinRouterReport){ GIN_REACH_SILENT };

  if (report.reach == GIN_REACH_OPEN)
    return report;

  /* A router that has restarted may listen elsewhere, and this computer may have moved. */
  const GinReach found = find (mapping, patience_ms);

  return found == GIN_REACH_OPEN ? ask (mapping) : (GinRouterReport){ found };
}

GinRouterReport
gin_upnp_mapping_probe (GinUpnpMapping *mapping, int patience_ms)
{
  const GinReach found = find (mapping, patience_ms);

  return found == GIN_REACH_OPEN ? ask_outer_ip (&mapping->router) : (GinRouterReport){ found };
}

void
gin_upnp_mapping_clear_leftovers (GinUpnpMapping *mapping)
{
  if (mapping->leftovers_cleared || mapping->port == 0 || !is_found (mapping))
    return;

  g_autoptr (GArray) ports = gin_upnp_leftovers_list (&mapping->router, mapping->wish);

  for (guint i = 0; i < ports->len; i++)
    if (g_array_index (ports, guint16, i) != mapping->port)
      delete_port (&mapping->router, g_array_index (ports, guint16, i));
  mapping->leftovers_cleared = true;
}

void
gin_upnp_mapping_free (GinUpnpMapping *mapping)
{
  /* A permanent lease must go even if the router missed the last renewal. */
  if (mapping->permanent && !is_found (mapping))
    find (mapping, GIN_UPNP_QUICK_SEARCH_MS);
  if (mapping->port != 0 && is_found (mapping) && look_up (mapping, mapping->port) != PORT_TAKEN)
    delete_port (&mapping->router, mapping->port);
  gin_upnp_device_clear (&mapping->router);
  g_free (mapping);
}
