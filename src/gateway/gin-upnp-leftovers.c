#include "gateway/gin-upnp-leftovers.h"

#include "gateway/gin-own-address.h"
#include "gateway/gin-reach.h"

#include <miniupnpc/upnpcommands.h>

/* A router's list need not end. */
enum
{
  MAX_ENTRIES = 256,
  LISTING_SECONDS = 5
};

typedef struct
{
  char outer_port[GIN_UPNP_FIELD_BYTES];
  char client[GIN_UPNP_FIELD_BYTES];
  char inner_port[GIN_UPNP_FIELD_BYTES];
  char protocol[GIN_UPNP_FIELD_BYTES];
  char label[GIN_UPNP_FIELD_BYTES];
} Entry;

static bool
read_entry (const GinUpnpDevice *router, guint16 index, Entry *entry)
{
  *entry = (Entry){ 0 };
  return UPNP_GetGenericPortMappingEntry (
             router->urls.controlURL, router->services.first.servicetype,
             gin_upnp_number (index).text, entry->outer_port, entry->client, entry->inner_port,
             entry->protocol, entry->label, NULL, NULL, NULL)
         == UPNPCOMMAND_SUCCESS;
}

/* 0 if the @text is no port. */
static guint16
read_port (const char *text)
{
  guint64 port = 0;

  return g_ascii_string_to_unsigned (text, 10, 1, G_MAXUINT16, &port, NULL) ? (guint16) port : 0;
}

/* An open table listens on its inner port, and no two tables share one. */
static bool
is_left_over (const Entry *entry, const GinUpnpDevice *router, const GinRouterWish *wish)
{
  const guint16 inner_port = read_port (entry->inner_port);

  if (!g_str_equal (entry->protocol, "TCP") || inner_port == 0
      || read_port (entry->outer_port) == 0)
    return false;
  if (g_str_equal (entry->label, wish->label))
    return true;
  return g_str_has_prefix (entry->label, GIN_ROUTER_LABEL_PREFIX)
         && g_str_equal (entry->client, router->inner_ip)
         && (inner_port == wish->inner_port
             || gin_own_address_port_is_free (router->inner_ip, inner_port));
}

GArray *
gin_upnp_leftovers_list (const GinUpnpDevice *router, const GinRouterWish *wish)
{
  const gint64 deadline = g_get_monotonic_time () + LISTING_SECONDS * G_TIME_SPAN_SECOND;
  GArray *ports = g_array_new (FALSE, FALSE, sizeof (guint16));
  Entry entry;

  for (guint16 index = 0; index < MAX_ENTRIES && g_get_monotonic_time () < deadline
                          && read_entry (router, index, &entry);
       index++)
    if (is_left_over (&entry, router, wish))
      g_array_append_vals (ports, &(guint16){ read_port (entry.outer_port) }, 1);
  return ports;
}
