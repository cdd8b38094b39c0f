/* Where a server is, and how it proves who it is (docs/protocol.md). */
#pragma once

#include "net/protocol/gin-net-error.h"

#include <gio/gio.h>
#include <stdbool.h>

enum
{
  GIN_DEFAULT_PORT = 4617,
  GIN_INTERNET_PORT = 4618,
  GIN_HTTPS_PORT = 443,
  GIN_MAX_HOST = 253,
  GIN_MAX_IP = 45,
  GIN_MAX_OTHERS = 5,
  GIN_FINGERPRINT_LENGTH = 32,
  GIN_SHORT_FINGERPRINT_LENGTH = 12
};

/* The first 160 bits of a certificate's SHA-256, in the digits of a table's code; or the first 60,
 * where it has to be read out. */
typedef struct
{
  char text[GIN_FINGERPRINT_LENGTH + 1];
} GinFingerprint;

typedef struct
{
  char ip[GIN_MAX_IP + 1];
  guint16 port;
} GinEndpoint;

typedef struct
{
  char host[GIN_MAX_HOST + 1]; /* a name, or an IP address with no brackets */
  guint16 port;
  bool tls;
  /* The one certificate to accept; empty where the usual authorities decide. Only a server that is
   * pinned so can be told from a stranger, and therefore looked for in several places. */
  GinFingerprint pin;
  int other_count;
  GinEndpoint others[GIN_MAX_OTHERS];
} GinAddress;

GinFingerprint gin_fingerprint_of (GTlsCertificate *certificate);
/* Whether both are of one certificate, though one may be short. An empty one matches none. */
bool gin_fingerprint_matches (const GinFingerprint *a, const GinFingerprint *b);

/* Reads "wss://host:port" or "ws://host:port". With no scheme, TLS is used unless the host is on a
 * local network, where nobody has a certificate. */
GinNetError gin_address_parse (const char *text, GinAddress *address);

/* The shortest text that gin_address_parse() reads back as @address. */
char *gin_address_format (const GinAddress *address);

/* "host:port", with brackets round an IPv6 address. */
char *gin_address_authority (const GinAddress *address);

/* The authority, and for a pinned server "/or/IP/PORT" for each other place and "/key/PIN". */
char *gin_address_write (const GinAddress *address);

/* Reads that from the start of flattened text, and moves @text past it. The port stays 0 if the
 * text has none. */
bool gin_address_read (const char **text, GinAddress *address);

bool gin_address_is_pinned (const GinAddress *address);

/* The server by just one of its places, from 0 to @address's other_count. */
GinAddress gin_address_pick (const GinAddress *address, int place);

/* Its first place and a short pin, for people to type. */
GinAddress gin_address_shorten (const GinAddress *address);
/* Gives a pinned @address one more place, if it is new and there is room. */
void gin_address_add_place (GinAddress *address, const char *ip, guint16 port);

/* Whether the @host is one that the internet cannot reach. */
bool gin_host_is_local (const char *host);

bool gin_address_equal (const GinAddress *a, const GinAddress *b);

/* What tells this server from every other, wherever it moves: its pin if it has one, and otherwise
 * its URL. A secret that is derived from this is of no use on any other server. */
char *gin_address_identity (const GinAddress *address);
/* Whether the @pinned server may be the one that spoke plain text at @plain. If so it is left with
 * only that place, so that nothing meant for that server goes anywhere else. */
bool gin_address_succeeds (GinAddress *pinned, const GinAddress *plain);
