#include "gateway/gin-verdict.h"

#include "util/gin-ip-scope.h"

#include <string.h>

GinRouterReport
gin_verdict_of_address (const char *ip)
{
  const GinIpScope scope = gin_ip_scope (ip);
  GinRouterReport report = { scope == GIN_IP_PUBLIC ? GIN_REACH_OPEN : GIN_REACH_PRIVATE };

  if (strchr (ip, ':') != NULL || scope == GIN_IP_LOOPBACK || scope == GIN_IP_INVALID)
    return (GinRouterReport){ GIN_REACH_NONSENSE };
  g_strlcpy (report.outer_ip, ip, sizeof report.outer_ip);
  return report;
}

bool
gin_verdict_outranks (GinReach a, GinReach b)
{
  static const int ranks[GIN_REACH_ASKING + 1] = {
    [GIN_REACH_NONSENSE] = 1,
    [GIN_REACH_REFUSED] = 2,
    [GIN_REACH_PRIVATE] = 3,
    [GIN_REACH_OPEN] = 4,
  };

  return ranks[a] > ranks[b];
}
