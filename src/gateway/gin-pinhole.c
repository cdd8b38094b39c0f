#include "gateway/gin-pinhole.h"

#include "gateway/gin-pcp.h"
#include "gateway/gin-upnp-firewall.h"

struct GinPinhole
{
  GinRouterWish wish;
  GinIpRoute route;
  GinUpnpFirewall *upnp; /* NULL while there is no route */
  bool open_by_pcp;      /* in the last round */
  bool needs_pcp_removal;
};

GinPinhole *
gin_pinhole_new (const GinRouterWish *wish)
{
  GinPinhole *pinhole = g_new0 (GinPinhole, 1);

  pinhole->wish = *wish;
  return pinhole;
}

/* The first is also the first in an invitation. */
static bool
find_route (const GinRouterWish *wish, GinIpRoute *route)
{
  g_autoptr (GArray) routes = gin_ip_list_ipv6_routes ();

  for (guint i = 0; wish->ipv6 && i < routes->len; i++)
    {
      *route = g_array_index (routes, GinIpRoute, i);
      if (wish->address == NULL || g_str_equal (wish->address, route->ip))
        return true;
    }
  return false;
}

static bool
may_use_pcp (const GinRouterWish *wish, const GinIpRoute *route)
{
  return wish->url == NULL && gin_ip_scope (route->router) != GIN_IP_INVALID;
}

static void
close_pinhole (GinPinhole *pinhole)
{
  if (pinhole->needs_pcp_removal)
    gin_pcp_remove (&pinhole->route, &pinhole->wish);
  g_clear_pointer (&pinhole->upnp, gin_upnp_firewall_free);
  *pinhole = (GinPinhole){ pinhole->wish };
}

static GinReach
ask_by_pcp (GinPinhole *pinhole)
{
  const GinReach reach = may_use_pcp (&pinhole->wish, &pinhole->route)
                             ? gin_pcp_open_pinhole (&pinhole->route, &pinhole->wish)
                             : GIN_REACH_SILENT;

  pinhole->open_by_pcp = reach == GIN_REACH_OPEN;
  pinhole->needs_pcp_removal |= pinhole->open_by_pcp;
  return reach;
}

/* UPnP comes first, since miniupnpd 2.3 will not remove a pinhole that PCP has renewed. */
static GinReach
ask (GinPinhole *pinhole)
{
  if (pinhole->open_by_pcp && ask_by_pcp (pinhole) == GIN_REACH_OPEN)
    return GIN_REACH_OPEN;

  const GinReach by_upnp = gin_upnp_firewall_open (pinhole->upnp);

  if (by_upnp == GIN_REACH_OPEN)
    return by_upnp;

  const GinReach by_pcp = ask_by_pcp (pinhole);

  return by_pcp == GIN_REACH_OPEN || by_pcp == GIN_REACH_REFUSED ? by_pcp : by_upnp;
}

GinReach
gin_pinhole_open (GinPinhole *pinhole)
{
  GinIpRoute route;
  const bool has_route = find_route (&pinhole->wish, &route);

  if (!has_route || !g_str_equal (route.ip, pinhole->route.ip))
    close_pinhole (pinhole);
  if (!has_route)
    return GIN_REACH_SILENT;
  pinhole->route = route;
  if (pinhole->upnp == NULL)
    pinhole->upnp = gin_upnp_firewall_new (&pinhole->wish, &pinhole->route);
  return ask (pinhole);
}

const char *
gin_pinhole_get_ip (const GinPinhole *pinhole)
{
  return pinhole->route.ip;
}

void
gin_pinhole_free (GinPinhole *pinhole)
{
  close_pinhole (pinhole);
  g_free (pinhole);
}

bool
gin_pinhole_probe (const GinRouterWish *wish)
{
  GinIpRoute route;

  if (!find_route (wish, &route))
    return false;
  if (may_use_pcp (wish, &route) && gin_pcp_probe (&route) == GIN_REACH_OPEN)
    return true;

  GinUpnpFirewall *firewall = gin_upnp_firewall_new (wish, &route);
  const GinReach reach = gin_upnp_firewall_probe (firewall);

  gin_upnp_firewall_free (firewall);
  return reach == GIN_REACH_OPEN;
}
