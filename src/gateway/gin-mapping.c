#include "gateway/gin-mapping.h"

#include "gateway/gin-nat-pmp.h"
#include "gateway/gin-pcp.h"
#include "gateway/gin-upnp-device.h"
#include "gateway/gin-upnp-mapping.h"
#include "gateway/gin-verdict.h"

typedef GinRouterReport (*Method) (GinMapping *mapping);

struct GinMapping
{
  GinRouterWish wish;
  GinUpnpMapping *upnp;
  Method working; /* what forwarded the port in the last round; or NULL */
  /* Where each has made a lease. They are empty until then. */
  GinIpRoute nat_pmp_route;
  GinIpRoute pcp_route;
};

GinMapping *
gin_mapping_new (const GinRouterWish *wish)
{
  GinMapping *mapping = g_new0 (GinMapping, 1);

  mapping->wish = *wish;
  mapping->upnp = gin_upnp_mapping_new (&mapping->wish);
  return mapping;
}

static GinRouterReport
by_upnp (GinMapping *mapping)
{
  return gin_upnp_mapping_forward (mapping->upnp, GIN_UPNP_QUICK_SEARCH_MS);
}

static GinRouterReport
by_slow_upnp (GinMapping *mapping)
{
  return gin_upnp_mapping_forward (mapping->upnp, GIN_UPNP_SLOW_SEARCH_MS);
}

static GinRouterReport
ask_default_gateway (const GinRouterWish *wish,
                     GinRouterReport (*forward) (const GinIpRoute *, const GinRouterWish *),
                     GinIpRoute *leased)
{
  GinIpRoute route;

  if (!gin_nat_pmp_find_route (wish, &route))
    return (GinRouterReport){ GIN_REACH_SILENT };

  const GinRouterReport report = forward (&route, wish);

  if (report.reach == GIN_REACH_OPEN)
    *leased = route;
  return report;
}

static GinRouterReport
by_nat_pmp (GinMapping *mapping)
{
  return ask_default_gateway (&mapping->wish, gin_nat_pmp_forward, &mapping->nat_pmp_route);
}

static GinRouterReport
by_pcp (GinMapping *mapping)
{
  return ask_default_gateway (&mapping->wish, gin_pcp_forward, &mapping->pcp_route);
}

/* Does nothing once the port is forwarded. */
static void
try_method (GinMapping *mapping, Method method, GinRouterReport *best)
{
  if (best->reach == GIN_REACH_OPEN)
    return;

  const GinRouterReport report = method (mapping);

  if (gin_verdict_outranks (report.reach, best->reach))
    *best = report;
  mapping->working = report.reach == GIN_REACH_OPEN ? method : NULL;
}

/* With no answer at all this takes under six seconds, and the host is told after eight. */
GinRouterReport
gin_mapping_forward (GinMapping *mapping)
{
  static const Method methods[] = { by_upnp, by_nat_pmp, by_pcp };
  const Method first = mapping->working;
  GinRouterReport best = { GIN_REACH_SILENT };

  if (!mapping->wish.ipv4)
    return best;
  if (first != NULL)
    try_method (mapping, first, &best);
  for (size_t i = 0; i < G_N_ELEMENTS (methods); i++)
    if (methods[i] != first)
      try_method (mapping, methods[i], &best);
  if (best.reach == GIN_REACH_SILENT && mapping->wish.url == NULL && first != by_slow_upnp)
    try_method (mapping, by_slow_upnp, &best);
  if (best.reach == GIN_REACH_OPEN)
    mapping->wish.outer_port = best.outer_port;
  return best;
}

void
gin_mapping_clear_leftovers (GinMapping *mapping)
{
  gin_upnp_mapping_clear_leftovers (mapping->upnp);
}

void
gin_mapping_free (GinMapping *mapping)
{
  gin_upnp_mapping_free (mapping->upnp);
  if (mapping->nat_pmp_route.ip[0] != '\0')
    gin_nat_pmp_remove (&mapping->nat_pmp_route, &mapping->wish);
  if (mapping->pcp_route.ip[0] != '\0')
    gin_pcp_remove (&mapping->pcp_route, &mapping->wish);
  g_free (mapping);
}

static GinReach
probe_upnp (const GinRouterWish *wish, int patience_ms)
{
  GinUpnpMapping *upnp = gin_upnp_mapping_new (wish);
  const GinReach reach = gin_upnp_mapping_probe (upnp, patience_ms).reach;

  gin_upnp_mapping_free (upnp);
  return reach;
}

static bool
tells_of_address (GinReach reach)
{
  return reach == GIN_REACH_OPEN || reach == GIN_REACH_PRIVATE;
}

bool
gin_mapping_probe (const GinRouterWish *wish)
{
  GinIpRoute route;

  if (!wish->ipv4)
    return false;

  const bool has_route = gin_nat_pmp_find_route (wish, &route);
  GinReach reach = probe_upnp (wish, GIN_UPNP_QUICK_SEARCH_MS);

  if (!tells_of_address (reach) && has_route)
    reach = gin_nat_pmp_probe (&route).reach;
  /* A router that speaks only PCP is taken to have a public address, since it will not say. */
  if (!tells_of_address (reach) && has_route)
    reach = gin_pcp_probe (&route);
  if (!tells_of_address (reach) && wish->url == NULL)
    reach = probe_upnp (wish, GIN_UPNP_SLOW_SEARCH_MS);
  return reach == GIN_REACH_OPEN;
}
