#include "gateway/gin-router.h"

#include "gateway/gin-mapping.h"
#include "gateway/gin-pinhole.h"

struct GinRouter
{
  GinMapping *mapping;
  /* The thread has these two to itself while it runs. */
  GThread *thread;
  GinPinhole *pinhole;
  GinReach pinhole_reach;
};

GinRouter *
gin_router_new (const GinRouterWish *wish)
{
  GinRouter *router = g_new (GinRouter, 1);

  *router = (GinRouter){ .mapping = gin_mapping_new (wish), .pinhole = gin_pinhole_new (wish) };
  return router;
}

static gpointer
open_pinhole (gpointer data)
{
  GinRouter *router = data;

  router->pinhole_reach = gin_pinhole_open (router->pinhole);
  return NULL;
}

static void
await_pinhole (GinRouter *router)
{
  if (router->thread != NULL)
    g_thread_join (g_steal_pointer (&router->thread));
}

/* A router that refuses has named an outer address at which its owner can still forward the port.
 */
static GinRouterReport
report_ipv6 (const GinRouterReport *ipv4, const char *ip)
{
  GinRouterReport report = ipv4->reach == GIN_REACH_REFUSED ? *ipv4 : (GinRouterReport){ 0 };

  report.reach = GIN_REACH_IPV6;
  g_strlcpy (report.ipv6, ip, sizeof report.ipv6);
  return report;
}

GinRouterReport
gin_router_forward (GinRouter *router)
{
  router->thread = g_thread_new ("pinhole", open_pinhole, router);

  GinRouterReport report = gin_mapping_forward (router->mapping);

  if (report.reach == GIN_REACH_OPEN)
    return report;
  await_pinhole (router);
  if (router->pinhole_reach == GIN_REACH_OPEN)
    return report_ipv6 (&report, gin_pinhole_get_ip (router->pinhole));
  if (router->pinhole_reach == GIN_REACH_REFUSED && report.reach != GIN_REACH_REFUSED)
    return (GinRouterReport){ report.reach == GIN_REACH_PRIVATE ? GIN_REACH_IPV6_REFUSED
                                                                : GIN_REACH_REFUSED };
  return report;
}

void
gin_router_finish_round (GinRouter *router)
{
  gin_mapping_clear_leftovers (router->mapping);
  await_pinhole (router);
}

void
gin_router_free (GinRouter *router)
{
  gin_mapping_free (router->mapping);
  gin_pinhole_free (router->pinhole);
  g_free (router);
}
