#include "server/limits/gin-client-address.h"

#include <string.h>

static GInetAddress *
unmapped (GInetAddress *address)
{
  static const guint8 prefix[] = { 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF };
  const guint8 *bytes = g_inet_address_to_bytes (address);

  return g_inet_address_get_family (address) == G_SOCKET_FAMILY_IPV6
                 && memcmp (bytes, prefix, sizeof prefix) == 0
             ? g_inet_address_new_from_bytes (bytes + sizeof prefix, G_SOCKET_FAMILY_IPV4)
             : g_object_ref (address);
}

GInetAddress *
gin_client_address_of_peer (GSocketAddress *peer)
{
  return unmapped (g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (peer)));
}

bool
gin_client_address_is_proxy (const GPtrArray *proxies, GInetAddress *address)
{
  for (guint i = 0; proxies != NULL && i < proxies->len; i++)
    if (g_inet_address_mask_matches (proxies->pdata[i], address))
      return true;
  return false;
}

GInetAddress *
gin_client_address_find (const GPtrArray *proxies, GInetAddress *peer, const char *forwarded)
{
  g_auto (GStrv) hops = g_strsplit (forwarded != NULL ? forwarded : "", ",", -1);
  GInetAddress *client_address = g_object_ref (peer);

  for (guint i = g_strv_length (hops);
       i > 0 && gin_client_address_is_proxy (proxies, client_address); i--)
    {
      g_autoptr (GInetAddress) hop = g_inet_address_new_from_string (g_strstrip (hops[i - 1]));

      if (hop == NULL)
        break;
      g_object_unref (client_address);
      client_address = unmapped (hop);
    }
  return client_address;
}
