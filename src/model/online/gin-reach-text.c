#include "model/online/gin-reach-text.h"

#include <glib/gi18n.h>

static const char *
describe_cause (GinReach reach)
{
  switch (reach)
    {
    case GIN_REACH_OPEN:
      return _ ("A friend anywhere can join, over an encrypted connection.");
    case GIN_REACH_ASKING:
      return _ ("Asking your router to forward a port…");
    case GIN_REACH_SILENT:
      return _ ("Your router did not answer, so a friend elsewhere cannot join yet. Its UPnP may "
                "be switched off.");
    case GIN_REACH_NONSENSE:
      return _ ("Your router’s answer made no sense, so a friend elsewhere cannot join yet.");
    case GIN_REACH_REFUSED:
      return _ ("Your router refused to forward a port, so a friend elsewhere cannot join yet.");
    default:
      return _ ("Your router has no public address, so a friend elsewhere cannot join. It is "
                "behind another router, or your provider shares one address among customers.");
    }
}

static bool
has_failed (GinReach reach)
{
  return reach != GIN_REACH_OPEN && reach != GIN_REACH_ASKING;
}

/* The last place is always this computer's own. */
static char *
describe_remedy (GinReach reach, const GinAddress *address)
{
  if (reach == GIN_REACH_PRIVATE)
    return g_strdup (_ ("Let your friend host, or use a VPN or a server."));
  return g_strdup_printf (_ ("Let your friend host, use a VPN or a server, or forward TCP port %d "
                             "to this computer in the router’s settings."),
                          gin_address_pick (address, address->other_count).port);
}

char *
gin_reach_describe (GinReach reach, const GinAddress *address)
{
  g_autofree char *remedy = has_failed (reach) ? describe_remedy (reach, address) : NULL;

  return g_strjoin (" ", describe_cause (reach), remedy, NULL);
}

static bool
has_global_ipv6 (const GinAddress *address)
{
  for (int place = 0; place <= address->other_count; place++)
    {
      const GinAddress one = gin_address_pick (address, place);

      if (strchr (one.host, ':') != NULL && !gin_host_is_local (one.host))
        return true;
    }
  return false;
}

void
gin_reach_add_rows (GinReach reach, const GinAddress *address, GPtrArray *rows)
{
  gin_rows_add (rows, has_failed (reach) ? GIN_ROW_HEADING : GIN_ROW_PLAIN,
                g_strdup (describe_cause (reach)));
  if (!has_failed (reach))
    return;
  gin_rows_add (rows, GIN_ROW_PLAIN, describe_remedy (reach, address));
  if (reach != GIN_REACH_PRIVATE && gin_host_is_local (address->host))
    gin_rows_add (rows, GIN_ROW_PLAIN,
                  /* Translators: %s is an IP address. */
                  g_strdup_printf (_ ("If you forward the port yourself, put the router’s outer "
                                      "address in place of %s in the invitation."),
                                   address->host));
  gin_rows_add (rows, GIN_ROW_PLAIN,
                g_strdup (has_global_ipv6 (address)
                              ? _ ("As it is, the invitation works on your own network, and may "
                                   "work for a friend who has IPv6.")
                              : _ ("As it is, the invitation works on your own network.")));
}
