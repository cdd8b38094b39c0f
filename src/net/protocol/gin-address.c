#include "net/protocol/gin-address.h"

#include "net/protocol/gin-code.h"
#include "util/gin-ip-scope.h"

#include <string.h>

#define OTHER "/or/"
#define KEY "/key/"

enum
{
  HTTP_PORT = 80,
  SHA256_BYTES = 32
};

GinFingerprint
gin_fingerprint_of (GTlsCertificate *certificate)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  g_autoptr (GByteArray) der = NULL;
  guint8 digest[SHA256_BYTES];
  gsize size = sizeof digest;
  GinFingerprint fingerprint;

  g_object_get (certificate, "certificate", &der, NULL);
  g_checksum_update (checksum, der->data, der->len);
  g_checksum_get_digest (checksum, digest, &size);
  gin_digits_encode (digest, fingerprint.text, GIN_FINGERPRINT_LENGTH);
  return fingerprint;
}

bool
gin_fingerprint_matches (const GinFingerprint *a, const GinFingerprint *b)
{
  const size_t length = MIN (strlen (a->text), strlen (b->text));

  return length >= GIN_SHORT_FINGERPRINT_LENGTH && strncmp (a->text, b->text, length) == 0;
}

bool
gin_host_is_local (const char *host)
{
  if (g_hostname_is_ip_address (host))
    return gin_ip_scope (host) != GIN_IP_PUBLIC;
  return strchr (host, '.') == NULL || g_str_has_suffix (host, ".local");
}

static bool
read_authority (const char *text, size_t length, GinAddress *address)
{
  g_autofree char *authority = g_strndup (text, length);
  g_autoptr (GSocketConnectable) parsed = NULL;

  if (length == 0 || length > GIN_MAX_HOST + strlen (":65535")
      || strspn (authority, "abcdefghijklmnopqrstuvwxyz0123456789.-_:[]") != length)
    return false;
  parsed = g_network_address_parse (authority, 0, NULL);
  if (parsed == NULL
      || g_strlcpy (address->host, g_network_address_get_hostname (G_NETWORK_ADDRESS (parsed)),
                    sizeof address->host)
             > GIN_MAX_HOST)
    return false;
  address->port = g_network_address_get_port (G_NETWORK_ADDRESS (parsed));
  return *address->host != '\0'
         && (strpbrk (address->host, ":[]") == NULL || g_hostname_is_ip_address (address->host));
}

bool
gin_address_is_pinned (const GinAddress *address)
{
  return address->pin.text[0] != '\0';
}

GinAddress
gin_address_pick (const GinAddress *address, int place)
{
  GinAddress one = { .port = place > 0 ? address->others[place - 1].port : address->port,
                     .tls = address->tls,
                     .pin = address->pin };

  g_strlcpy (one.host, place > 0 ? address->others[place - 1].ip : address->host, sizeof one.host);
  return one;
}

GinAddress
gin_address_shorten (const GinAddress *address)
{
  GinAddress first = gin_address_pick (address, 0);

  first.pin.text[GIN_SHORT_FINGERPRINT_LENGTH] = '\0';
  return first;
}

void
gin_address_add_place (GinAddress *address, const char *ip, guint16 port)
{
  for (int place = 0; place <= address->other_count; place++)
    {
      const GinAddress known = gin_address_pick (address, place);

      if (g_str_equal (known.host, ip) && known.port == port)
        return;
    }
  if (address->host[0] == '\0')
    {
      g_strlcpy (address->host, ip, sizeof address->host);
      address->port = port;
    }
  else if (address->other_count < GIN_MAX_OTHERS)
    {
      GinEndpoint *other = &address->others[address->other_count++];

      g_strlcpy (other->ip, ip, sizeof other->ip);
      other->port = port;
    }
}

static bool
skip (const char **text, const char *prefix)
{
  const bool found = g_str_has_prefix (*text, prefix);

  *text += found ? strlen (prefix) : 0;
  return found;
}

/* The next run of those @characters, which is NULL if it is longer than an IP address. */
static char *
read_word (const char **text, const char *characters)
{
  const size_t length = strspn (*text, characters);

  *text += length;
  return length <= GIN_MAX_IP ? g_strndup (*text - length, length) : NULL;
}

static bool
read_other (const char **text, GinEndpoint *other)
{
  g_autofree char *ip = read_word (text, "0123456789abcdef.:");
  g_autofree char *digits = skip (text, "/") ? read_word (text, "0123456789") : NULL;
  guint64 port = 0;

  if (ip == NULL || digits == NULL || !g_hostname_is_ip_address (ip)
      || !g_ascii_string_to_unsigned (digits, 10, 1, G_MAXUINT16, &port, NULL))
    return false;
  g_strlcpy (other->ip, ip, sizeof other->ip);
  other->port = (guint16) port;
  return true;
}

static bool
read_pin (const char **text, GinFingerprint *pin)
{
  /* It has no check character, and the reading stops where its digits do. */
  gin_digits_read (text, pin->text, GIN_FINGERPRINT_LENGTH);
  return (strlen (pin->text) == GIN_FINGERPRINT_LENGTH
          || strlen (pin->text) == GIN_SHORT_FINGERPRINT_LENGTH)
         && (**text == '/' || **text == '\0');
}

bool
gin_address_read (const char **text, GinAddress *address)
{
  const size_t length = strcspn (*text, "/");

  *address = (GinAddress){ 0 };
  if (!read_authority (*text, length, address))
    return false;
  *text += length;
  while (skip (text, OTHER))
    if (address->other_count == GIN_MAX_OTHERS
        || !read_other (text, &address->others[address->other_count++]))
      return false;
  if (!skip (text, KEY))
    return address->other_count == 0;
  address->tls = true;
  address->port = address->port != 0 ? address->port : GIN_INTERNET_PORT;
  return read_pin (text, &address->pin);
}

GinNetError
gin_address_parse (const char *text, GinAddress *address)
{
  g_autofree char *flat = gin_text_flatten (text, '\0');
  const char *rest = flat;
  const bool secure = skip (&rest, "wss://");
  const bool plain = !secure && skip (&rest, "ws://");

  if (!gin_address_read (&rest, address) || strlen (rest) > 1 || (plain && address->tls))
    return GIN_NET_ERROR_BAD_ADDRESS;
  address->tls |= secure || (!plain && !gin_host_is_local (address->host));
  if (address->port == 0)
    address->port = address->tls ? GIN_HTTPS_PORT : plain ? HTTP_PORT : GIN_DEFAULT_PORT;
  return GIN_NET_ERROR_NONE;
}

char *
gin_address_authority (const GinAddress *address)
{
  const bool ipv6 = strchr (address->host, ':') != NULL;

  return g_strdup_printf ("%s%s%s:%u", ipv6 ? "[" : "", address->host, ipv6 ? "]" : "",
                          address->port);
}

char *
gin_address_write (const GinAddress *address)
{
  g_autofree char *authority = gin_address_authority (address);
  GString *text = g_string_new (authority);

  for (int i = 0; i < address->other_count; i++)
    g_string_append_printf (text, OTHER "%s/%u", address->others[i].ip, address->others[i].port);
  if (gin_address_is_pinned (address))
    g_string_append_printf (text, KEY "%s", address->pin.text);
  return g_string_free (text, FALSE);
}

char *
gin_address_format (const GinAddress *address)
{
  g_autofree char *place = gin_address_write (address);
  const char *scheme = address->tls ? "wss://" : "ws://";
  const bool implied =
      gin_address_is_pinned (address) || address->tls != gin_host_is_local (address->host);

  return g_strconcat (implied ? "" : scheme, place, NULL);
}

bool
gin_address_equal (const GinAddress *a, const GinAddress *b)
{
  g_autofree char *first = gin_address_write (a);
  g_autofree char *second = gin_address_write (b);

  return a->tls == b->tls && g_str_equal (first, second);
}

char *
gin_address_identity (const GinAddress *address)
{
  g_autofree char *authority = gin_address_authority (address);

  if (gin_address_is_pinned (address))
    return g_strndup (address->pin.text, GIN_SHORT_FINGERPRINT_LENGTH);
  return g_strconcat (address->tls ? "wss://" : "ws://", authority, NULL);
}

bool
gin_address_succeeds (GinAddress *pinned, const GinAddress *plain)
{
  if (plain->tls || !gin_address_is_pinned (pinned))
    return false;
  for (int place = 0; place <= pinned->other_count; place++)
    {
      const GinAddress one = gin_address_pick (pinned, place);

      if (g_str_equal (one.host, plain->host) && one.port == plain->port)
        {
          *pinned = one;
          return true;
        }
    }
  return false;
}
