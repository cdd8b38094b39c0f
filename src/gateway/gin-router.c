#include "gateway/gin-router.h"

#include "util/gin-ip-scope.h"

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>
#include <stdbool.h>
#include <string.h>

#define LEASE_SECONDS "180"

enum
{
  QUICK_SEARCH_MS = 1000,
  SLOW_SEARCH_MS = 3000,
  SEARCH_HOPS = 2,
  PORT_TRIES = 8,
  /* Above the well-known ports, and below those that a router takes for its own translations. */
  FIRST_SPARE_PORT = 20000,
  LAST_SPARE_PORT = 32000,
  /* More than miniupnpc writes into any field. */
  FIELD_BYTES = 128,
};

/* UPnP's error codes. */
enum
{
  ACTION_FAILED = 501,
  NOT_AUTHORIZED = 606,
  NO_SUCH_ENTRY = 714,
  CONFLICT_WITH_ENTRY = 718,
  CONFLICT_WITH_OTHER_MECHANISM = 729,
};

typedef struct
{
  char text[sizeof "65535"];
} PortText;

struct GinRouter
{
  GinRouterWish wish;
  struct UPNPUrls urls;
  struct IGDdatas services;
  char inner_ip[FIELD_BYTES];
  bool forwarded; /* the wished outer port */
};

static PortText
write_port (guint16 port)
{
  PortText text;

  g_snprintf (text.text, sizeof text.text, "%u", port);
  return text;
}

GinRouter *
gin_router_new (const GinRouterWish *wish)
{
  GinRouter *router = g_new0 (GinRouter, 1);

  router->wish = *wish;
  return router;
}

static bool
is_found (const GinRouter *router)
{
  return router->urls.controlURL != NULL && router->services.first.servicetype[0] != '\0';
}

static void
forget (GinRouter *router)
{
  FreeUPNPUrls (&router->urls);
  memset (&router->services, 0, sizeof router->services);
}

/* Returns whether anything answered. Asking for all the types at once waits only once. */
static bool
search (GinRouter *router, int patience_ms)
{
  static const char *const types[] = { "urn:schemas-upnp-org:device:InternetGatewayDevice:1",
                                       "urn:schemas-upnp-org:service:WANIPConnection:1",
                                       "urn:schemas-upnp-org:service:WANPPPConnection:1", NULL };
  struct UPNPDev *devices =
      upnpDiscoverDevices (types, patience_ms, router->wish.interface, "", UPNP_LOCAL_PORT_ANY,
                           false, SEARCH_HOPS, NULL, true);

  if (devices == NULL)
    return false;
#if MINIUPNPC_API_VERSION >= 18
  UPNP_GetValidIGD (devices, &router->urls, &router->services, router->inner_ip, FIELD_BYTES - 1,
                    NULL, 0);
#else
  UPNP_GetValidIGD (devices, &router->urls, &router->services, router->inner_ip, FIELD_BYTES - 1);
#endif
  freeUPNPDevlist (devices);
  return true;
}

static GinReach
find (GinRouter *router)
{
  bool answered = false;

  forget (router);
  if (router->wish.url != NULL)
    answered = UPNP_GetIGDFromUrl (router->wish.url, &router->urls, &router->services,
                                   router->inner_ip, FIELD_BYTES - 1);
  /* No router can forward to loopback. */
  else if (router->wish.interface == NULL || !g_str_has_prefix (router->wish.interface, "127."))
    answered = search (router, QUICK_SEARCH_MS) || search (router, SLOW_SEARCH_MS);
  if (is_found (router))
    return GIN_REACH_OPEN;
  return answered ? GIN_REACH_NONSENSE : GIN_REACH_SILENT;
}

static GinReach
judge_failure (int error)
{
  if (error > 0)
    return GIN_REACH_REFUSED;
  return error == UPNPCOMMAND_HTTP_ERROR ? GIN_REACH_SILENT : GIN_REACH_NONSENSE;
}

static GinReach
judge_address (const char *ip)
{
  const GinIpScope scope = gin_ip_scope (ip);

  if (strchr (ip, ':') != NULL || scope == GIN_IP_LOOPBACK || scope == GIN_IP_INVALID)
    return GIN_REACH_NONSENSE;
  return scope == GIN_IP_PUBLIC ? GIN_REACH_OPEN : GIN_REACH_PRIVATE;
}

static bool
answers_as_a_router (const GinRouter *router)
{
  char status[FIELD_BYTES] = "";

  UPNP_GetStatusInfo (router->urls.controlURL, router->services.first.servicetype, status, NULL,
                      NULL);
  return strstr (status, "onnect") != NULL; /* Connected, Connecting or Disconnected */
}

static GinReach
ask_outer_ip (const GinRouter *router, GinRouterReport *report)
{
  char ip[FIELD_BYTES] = "";
  const int error =
      UPNP_GetExternalIPAddress (router->urls.controlURL, router->services.first.servicetype, ip);

  /* miniupnpd keeps a private address to itself. */
  if (*ip == '\0' && error != UPNPCOMMAND_HTTP_ERROR && answers_as_a_router (router))
    return GIN_REACH_PRIVATE;
  if (error != UPNPCOMMAND_SUCCESS)
    return judge_failure (error);

  const GinReach reach = judge_address (ip);

  if (reach != GIN_REACH_NONSENSE)
    g_strlcpy (report->outer_ip, ip, sizeof report->outer_ip);
  return reach;
}

typedef enum
{
  PORT_UNKNOWN, /* not every router can be asked */
  PORT_FREE,
  PORT_OURS,
  PORT_TAKEN
} PortState;

static PortState
look_up (const GinRouter *router, guint16 port)
{
  char client[FIELD_BYTES] = "";
  char inner_port[FIELD_BYTES] = "";
  char label[FIELD_BYTES] = "";
  const int error = UPNP_GetSpecificPortMappingEntry (
      router->urls.controlURL, router->services.first.servicetype, write_port (port).text, "TCP",
      NULL, client, inner_port, label, NULL, NULL);

  if (error != UPNPCOMMAND_SUCCESS)
    return error == NO_SUCH_ENTRY ? PORT_FREE : PORT_UNKNOWN;
  /* Some routers keep no label. */
  return g_str_equal (label, router->wish.label)
                 || (g_str_equal (client, router->inner_ip)
                     && g_str_equal (inner_port, write_port (router->wish.inner_port).text))
             ? PORT_OURS
             : PORT_TAKEN;
}

static int
add_mapping (const GinRouter *router, guint16 port)
{
  return UPNP_AddPortMapping (router->urls.controlURL, router->services.first.servicetype,
                              write_port (port).text, write_port (router->wish.inner_port).text,
                              router->inner_ip, router->wish.label, "TCP", NULL, LEASE_SECONDS);
}

static void
delete_mapping (const GinRouter *router, guint16 port)
{
  UPNP_DeletePortMapping (router->urls.controlURL, router->services.first.servicetype,
                          write_port (port).text, "TCP", NULL);
}

/* It looks first, since a router would hand over a port that another program on this computer has.
 */
static int
lease (const GinRouter *router, guint16 port)
{
  const PortState state = look_up (router, port);
  const int error = state != PORT_TAKEN ? add_mapping (router, port) : CONFLICT_WITH_ENTRY;

  if (state != PORT_OURS || error != CONFLICT_WITH_ENTRY)
    return error;
  /* Some routers will not renew a lease, but will make a new one. */
  delete_mapping (router, port);
  return add_mapping (router, port);
}

static bool
another_port_may_do (int error)
{
  return error == CONFLICT_WITH_ENTRY || error == CONFLICT_WITH_OTHER_MECHANISM
         || error == ACTION_FAILED || error == NOT_AUTHORIZED;
}

static GinReach
lease_any (GinRouter *router)
{
  guint16 port = router->wish.outer_port;
  int error = lease (router, port);

  for (int tries = 1; tries < PORT_TRIES && another_port_may_do (error); tries++)
    {
      port = (guint16) g_random_int_range (FIRST_SPARE_PORT, LAST_SPARE_PORT);
      error = lease (router, port);
    }
  if (error != UPNPCOMMAND_SUCCESS)
    return judge_failure (error);
  /* miniupnpc takes any page with no error code in it for a yes. */
  if (look_up (router, port) == PORT_FREE)
    return GIN_REACH_NONSENSE;
  router->wish.outer_port = port;
  router->forwarded = true;
  return GIN_REACH_OPEN;
}

static GinRouterReport
ask (GinRouter *router)
{
  GinRouterReport report = { 0 };

  report.reach = ask_outer_ip (router, &report);
  if (report.reach == GIN_REACH_OPEN)
    report.reach = lease_any (router);
  if (report.reach == GIN_REACH_OPEN)
    report.outer_port = router->wish.outer_port;
  return report;
}

GinRouterReport
gin_router_forward (GinRouter *router)
{
  GinRouterReport report = is_found (router) ? ask (router) : (GinRouterReport){ GIN_REACH_SILENT };

  if (report.reach == GIN_REACH_OPEN)
    return report;

  /* A router that has restarted may listen elsewhere, and this computer may have moved. */
  const GinReach found = find (router);

  return found == GIN_REACH_OPEN ? ask (router) : (GinRouterReport){ found };
}

bool
gin_router_probe (GinRouter *router)
{
  GinRouterReport report = { 0 };

  return find (router) == GIN_REACH_OPEN && ask_outer_ip (router, &report) == GIN_REACH_OPEN;
}

void
gin_router_free (GinRouter *router)
{
  if (router->forwarded && is_found (router)
      && look_up (router, router->wish.outer_port) != PORT_TAKEN)
    delete_mapping (router, router->wish.outer_port);
  forget (router);
  g_free (router);
}
