#include "model/online/gin-reach-text.h"

#include "util/gin-i18n.h"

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
    case GIN_REACH_IPV6:
      return _ ("A friend who has IPv6 can join from anywhere, over an encrypted connection. Your "
                "router forwards no port for a friend who has only IPv4.");
    case GIN_REACH_IPV6_REFUSED:
      return _ ("Your router has no public IPv4 address, and refused to let IPv6 connections in, "
                "so a friend elsewhere cannot join yet.");
    default:
      return _ ("Your router has no public address, so a friend elsewhere cannot join. It is "
                "behind another router, or your provider shares one address among customers.");
    }
}

static bool
has_failed (GinReach reach)
{
  return reach != GIN_REACH_OPEN && reach != GIN_REACH_IPV6 && reach != GIN_REACH_ASKING;
}

/* The last place is always this computer's own. */
static guint16
get_inner_port (const GinAddress *address)
{
  return gin_address_pick (address, address->other_count).port;
}

/* NULL if nothing is amiss. */
static char *
describe_remedy (GinReach reach, const GinAddress *address)
{
  switch (reach)
    {
    case GIN_REACH_OPEN:
    case GIN_REACH_ASKING:
      return NULL;
    case GIN_REACH_IPV6:
      return g_strdup (_ ("If your friend cannot join, let them host, or use a VPN or a server."));
    case GIN_REACH_PRIVATE:
      return g_strdup (_ ("Let your friend host, or use a VPN or a server."));
    case GIN_REACH_IPV6_REFUSED:
      return g_strdup (_ ("Allow port sharing for this computer in the router’s settings. If that "
                          "does not help, let your friend host, or use a VPN or a server."));
    case GIN_REACH_REFUSED:
      return g_strdup_printf (_ ("Allow port sharing for this computer in the router’s settings. "
                                 "If that does not help, let your friend host, use a VPN or a "
                                 "server, or forward TCP port %d to this computer yourself."),
                              get_inner_port (address));
    default:
      return g_strdup_printf (_ ("Let your friend host, use a VPN or a server, or forward TCP port "
                                 "%d to this computer in the router’s settings."),
                              get_inner_port (address));
    }
}

char *
gin_reach_describe (GinReach reach, const GinAddress *address)
{
  g_autofree char *remedy = describe_remedy (reach, address);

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
  char *remedy = describe_remedy (reach, address);

  gin_rows_add (rows, has_failed (reach) ? GIN_ROW_HEADING : GIN_ROW_PLAIN,
                g_strdup (describe_cause (reach)));
  if (remedy != NULL)
    gin_rows_add (rows, GIN_ROW_PLAIN, remedy);
  if (!has_failed (reach))
    return;
  if (!gin_reach_is_private (reach) && gin_host_is_local (address->host))
    gin_rows_add (rows, GIN_ROW_PLAIN,
                  /* Translators: %s is an IP address. */
                  g_strdup_printf (_ ("If you forward the port yourself, put the router’s outer "
                                      "address in place of %s in the invitation."),
                                   address->host));
  gin_rows_add (rows, GIN_ROW_PLAIN,
                g_strdup (has_global_ipv6 (address) && reach != GIN_REACH_IPV6_REFUSED
                              ? _ ("As it is, the invitation works on your own network, and may "
                                   "work for a friend who has IPv6.")
                              : _ ("As it is, the invitation works on your own network.")));
}
