#include "gateway/gin-pcp.h"

#include "gateway/gin-verdict.h"

#include <arpa/inet.h>
#include <gio/gio.h>
#include <string.h>

enum
{
  SERVER_PORT = 5351,
  VERSION = 2,
  OPCODE_ANNOUNCE = 0,
  OPCODE_MAP = 1,
  ANSWER_BIT = 0x80,
  TRIES = 3,
  TRY_MS = 300,
  HEADER_BYTES = 24,
  NONCE_BYTES = 12,
  IPV4_OFFSET = 12, /* within an IPv6 address that stands for it */
};

/* PCP's result codes. */
enum
{
  SUCCESS = 0,
  UNSUPPORTED_VERSION = 1,
  NETWORK_FAILURE = 7,
  ADDRESS_MISMATCH = 12,
};

/* A request or an answer as it is sent, with numbers in network order. ANNOUNCE is just the header.
 */
typedef struct
{
  guint8 version;
  guint8 opcode;
  guint8 reserved;
  guint8 result;
  guint32 lifetime;
  struct in6_addr client; /* an answer has other things here */

  guint8 nonce[NONCE_BYTES];
  guint8 protocol;
  guint8 padding[3];
  guint16 inner_port;
  guint16 outer_port;
  struct in6_addr outer_ip;
} Packet;

G_STATIC_ASSERT (offsetof (Packet, nonce) == HEADER_BYTES && sizeof (Packet) == 60);

static bool
is_ipv6 (const GinIpRoute *route)
{
  return strchr (route->ip, ':') != NULL;
}

static struct in6_addr
encode_ip (const char *ip)
{
  g_autofree char *text = g_strconcat (strchr (ip, ':') != NULL ? "" : "::ffff:", ip, NULL);
  struct in6_addr address = IN6ADDR_ANY_INIT;

  inet_pton (AF_INET6, text, &address);
  return address;
}

/* Being connected, it hears only the router. */
static GSocket *
open_socket (const GinIpRoute *route)
{
  g_autoptr (GSocketAddress) own = g_inet_socket_address_new_from_string (route->ip, 0);
  g_autoptr (GInetAddress) ip = g_inet_address_new_from_string (route->router);
  g_autoptr (GSocketAddress) router =
      g_object_new (G_TYPE_INET_SOCKET_ADDRESS, "address", ip, "port", SERVER_PORT, "scope-id",
                    if_nametoindex (route->interface), NULL);
  g_autoptr (GSocket) socket = g_socket_new (g_inet_address_get_family (ip), G_SOCKET_TYPE_DATAGRAM,
                                             G_SOCKET_PROTOCOL_UDP, NULL);

  if (socket == NULL || !g_socket_bind (socket, own, FALSE, NULL)
      || !g_socket_connect (socket, router, NULL, NULL))
    return NULL;
  g_socket_set_blocking (socket, FALSE);
  return g_steal_pointer (&socket);
}

static gssize
size_of (const Packet *request)
{
  return request->opcode == OPCODE_MAP ? (gssize) sizeof *request : HEADER_BYTES;
}

static bool
is_about (const Packet *answer, const Packet *request)
{
  return memcmp (answer->nonce, request->nonce, NONCE_BYTES) == 0
         && answer->protocol == request->protocol && answer->inner_port == request->inner_port;
}

static GinReach
judge (const Packet *request, const Packet *answer, gssize size)
{
  /* This is how a router that knows only NAT-PMP answers. */
  if (size < 0 || answer->result == UNSUPPORTED_VERSION)
    return GIN_REACH_SILENT;
  if (size < HEADER_BYTES || answer->version != VERSION
      || answer->opcode != (request->opcode | ANSWER_BIT))
    return GIN_REACH_NONSENSE;
  /* It has no outer address that it can use, or another router stands between. */
  if (answer->result == NETWORK_FAILURE || answer->result == ADDRESS_MISMATCH)
    return GIN_REACH_PRIVATE;
  if (answer->result != SUCCESS)
    return GIN_REACH_REFUSED;
  if (request->opcode == OPCODE_MAP && (size < size_of (request) || !is_about (answer, request)))
    return GIN_REACH_NONSENSE;
  return GIN_REACH_OPEN;
}

static GinReach
exchange (const GinIpRoute *route, const Packet *request, Packet *answer)
{
  g_autoptr (GSocket) socket = open_socket (route);

  *answer = (Packet){ 0 };
  for (int tries = 0; socket != NULL && tries < TRIES; tries++)
    {
      if (g_socket_send (socket, (const char *) request, (gsize) size_of (request), NULL, NULL) < 0)
        break;
      if (g_socket_condition_timed_wait (socket, G_IO_IN, TRY_MS * G_TIME_SPAN_MILLISECOND, NULL,
                                         NULL))
        return judge (request, answer,
                      g_socket_receive (socket, (char *) answer, sizeof *answer, NULL, NULL));
    }
  return GIN_REACH_SILENT;
}

/* A router lets only the same nonce renew or remove a lease, so it must outlast a crash. */
static void
derive_nonce (const char *label, guint8 nonce[NONCE_BYTES])
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  guint8 digest[32];

  g_checksum_update (checksum, (const guchar *) label, -1);
  g_checksum_get_digest (checksum, digest, &(gsize){ sizeof digest });
  memcpy (nonce, digest, NONCE_BYTES);
}

static GinReach
request_map (const GinIpRoute *route, const GinRouterWish *wish, guint16 outer_port,
             guint32 seconds, Packet *answer)
{
  Packet request = { .version = VERSION,
                     .opcode = OPCODE_MAP,
                     .lifetime = g_htonl (seconds),
                     .client = encode_ip (route->ip),
                     .protocol = IPPROTO_TCP,
                     .inner_port = g_htons (wish->inner_port),
                     .outer_port = g_htons (outer_port),
                     .outer_ip = encode_ip (is_ipv6 (route) ? "::" : "0.0.0.0") };

  derive_nonce (wish->label, request.nonce);
  return exchange (route, &request, answer);
}

GinReach
gin_pcp_probe (const GinIpRoute *route)
{
  const Packet request = { .version = VERSION,
                           .opcode = OPCODE_ANNOUNCE,
                           .client = encode_ip (route->ip) };

  return exchange (route, &request, &(Packet){ 0 });
}

static GinRouterReport
read_mapping (const Packet *answer)
{
  char ip[INET_ADDRSTRLEN];

  if (!IN6_IS_ADDR_V4MAPPED (&answer->outer_ip) || answer->outer_port == 0 || answer->lifetime == 0)
    return (GinRouterReport){ GIN_REACH_NONSENSE };
  return gin_verdict_of_address (
      inet_ntop (AF_INET, &answer->outer_ip.s6_addr[IPV4_OFFSET], ip, sizeof ip));
}

GinRouterReport
gin_pcp_forward (const GinIpRoute *route, const GinRouterWish *wish)
{
  Packet answer;
  const GinReach reach = request_map (route, wish, wish->outer_port, GIN_LEASE_SECONDS, &answer);

  if (reach != GIN_REACH_OPEN)
    return (GinRouterReport){ reach };

  GinRouterReport report = read_mapping (&answer);

  if (report.reach == GIN_REACH_OPEN)
    report.outer_port = g_ntohs (answer.outer_port);
  else
    gin_pcp_remove (route, wish);
  return report;
}

GinReach
gin_pcp_open_pinhole (const GinIpRoute *route, const GinRouterWish *wish)
{
  const struct in6_addr own = encode_ip (route->ip);
  Packet answer;
  const GinReach reach = request_map (route, wish, wish->inner_port, GIN_LEASE_SECONDS, &answer);

  if (reach != GIN_REACH_OPEN)
    return reach;
  /* The invitation names this computer's own address and port, so a translated one is no use. */
  if (answer.lifetime != 0 && answer.outer_port == answer.inner_port
      && IN6_ARE_ADDR_EQUAL (&answer.outer_ip, &own))
    return GIN_REACH_OPEN;
  gin_pcp_remove (route, wish);
  return GIN_REACH_NONSENSE;
}

void
gin_pcp_remove (const GinIpRoute *route, const GinRouterWish *wish)
{
  request_map (route, wish, 0, 0, &(Packet){ 0 });
}
