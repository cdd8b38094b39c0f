#include "gateway/gin-nat-pmp.h"

#include "gateway/gin-verdict.h"

#include <arpa/inet.h>
#include <errno.h>
#include <natpmp.h>
#include <poll.h>

enum
{
  /* libnatpmp would go on for two minutes. This lets it send three times. */
  PATIENCE_MS = 900,
  POLL_MS = 50,
  HEADER_BYTES = 4,
  ADDRESS_ANSWER_BYTES = 12,
  MAPPING_ANSWER_BYTES = 16,
};

static void
close_client (natpmp_t *client)
{
  if (client->s >= 0)
    closenatpmp (client);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (natpmp_t, close_client)

bool
gin_nat_pmp_find_route (const GinRouterWish *wish, GinIpRoute *route)
{
  g_auto (natpmp_t) client = { .s = -1 };
  struct sockaddr_in own = { 0 };

  if (wish->url != NULL || initnatpmp (&client, false, 0) != 0 || client.gateway == INADDR_ANY
      || getsockname (client.s, (struct sockaddr *) &own, &(socklen_t){ sizeof own }) != 0)
    return false;
  *route = (GinIpRoute){ 0 };
  inet_ntop (AF_INET, &own.sin_addr, route->ip, sizeof route->ip);
  inet_ntop (AF_INET, &client.gateway, route->router, sizeof route->router);
  /* The router forwards to whichever address asks, so the table must listen on that one. */
  return wish->address == NULL || g_str_equal (wish->address, route->ip);
}

static bool
open_client (natpmp_t *client, const GinIpRoute *route)
{
  return initnatpmp (client, true, inet_addr (route->router)) == 0;
}

static GinReach
judge (int error)
{
  switch (error)
    {
    case 0:
      return GIN_REACH_OPEN;
    case NATPMP_ERR_NOTAUTHORIZED:
    case NATPMP_ERR_OUTOFRESOURCES:
      return GIN_REACH_REFUSED;
    case NATPMP_ERR_NETWORKFAILURE: /* it has no outer address that it can use */
      return GIN_REACH_PRIVATE;
    case NATPMP_ERR_UNSUPPORTEDOPCODE:
    case NATPMP_ERR_UNDEFINEDERROR:
      return GIN_REACH_NONSENSE;
    default:
      return GIN_REACH_SILENT;
    }
}

/* libnatpmp does not check an answer's length, and would read on into what is on its stack. */
static int
read_answer (natpmp_t *client, ssize_t full_size, natpmpresp_t *answer)
{
  guint8 header[HEADER_BYTES] = { 0 };
  const ssize_t size = recv (client->s, header, sizeof header, MSG_PEEK | MSG_TRUNC);
  const bool is_error = header[2] != 0 || header[3] != 0;

  if (size < 0 && errno != EAGAIN)
    return NATPMP_ERR_NOGATEWAYSUPPORT;
  if (size >= 0 && size < (is_error ? HEADER_BYTES : full_size))
    return NATPMP_ERR_UNDEFINEDERROR;
  return readnatpmpresponseorretry (client, answer);
}

static GinReach
await_answer (natpmp_t *client, guint16 type, natpmpresp_t *answer)
{
  const gint64 deadline = g_get_monotonic_time () + PATIENCE_MS * G_TIME_SPAN_MILLISECOND;
  const ssize_t size =
      type == NATPMP_RESPTYPE_PUBLICADDRESS ? ADDRESS_ANSWER_BYTES : MAPPING_ANSWER_BYTES;
  int error = NATPMP_TRYAGAIN;

  while (error == NATPMP_TRYAGAIN && g_get_monotonic_time () < deadline)
    {
      poll (&(struct pollfd){ .fd = client->s, .events = POLLIN }, 1, POLL_MS);
      error = read_answer (client, size, answer);
    }
  return error == 0 && answer->type != type ? GIN_REACH_NONSENSE : judge (error);
}

GinRouterReport
gin_nat_pmp_probe (const GinIpRoute *route)
{
  g_auto (natpmp_t) client = { .s = -1 };
  natpmpresp_t answer = { 0 };
  char ip[INET_ADDRSTRLEN];

  if (!open_client (&client, route) || sendpublicaddressrequest (&client) < 0)
    return (GinRouterReport){ GIN_REACH_SILENT };

  const GinReach reach = await_answer (&client, NATPMP_RESPTYPE_PUBLICADDRESS, &answer);

  if (reach != GIN_REACH_OPEN)
    return (GinRouterReport){ reach };
  return gin_verdict_of_address (
      inet_ntop (AF_INET, &answer.pnu.publicaddress.addr, ip, sizeof ip));
}

static GinReach
request_mapping (const GinIpRoute *route, guint16 inner_port, guint16 outer_port, guint32 seconds,
                 natpmpresp_t *answer)
{
  g_auto (natpmp_t) client = { .s = -1 };

  if (!open_client (&client, route)
      || sendnewportmappingrequest (&client, NATPMP_PROTOCOL_TCP, inner_port, outer_port, seconds)
             < 0)
    return GIN_REACH_SILENT;
  return await_answer (&client, NATPMP_RESPTYPE_TCPPORTMAPPING, answer);
}

GinRouterReport
gin_nat_pmp_forward (const GinIpRoute *route, const GinRouterWish *wish)
{
  GinRouterReport report = gin_nat_pmp_probe (route);
  natpmpresp_t answer = { 0 };

  if (report.reach == GIN_REACH_OPEN)
    report.reach =
        request_mapping (route, wish->inner_port, wish->outer_port, GIN_LEASE_SECONDS, &answer);
  if (report.reach != GIN_REACH_OPEN)
    return report;
  if (answer.pnu.newportmapping.privateport != wish->inner_port
      || answer.pnu.newportmapping.mappedpublicport == 0 || answer.pnu.newportmapping.lifetime == 0)
    report.reach = GIN_REACH_NONSENSE;
  else
    report.outer_port = answer.pnu.newportmapping.mappedpublicport;
  return report;
}

void
gin_nat_pmp_remove (const GinIpRoute *route, const GinRouterWish *wish)
{
  request_mapping (route, wish->inner_port, 0, 0, &(natpmpresp_t){ 0 });
}
