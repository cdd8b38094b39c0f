#include "model/gin-hosting.h"

#include "server/gin-server.h"

#include <ifaddrs.h>
#include <net/if.h>

enum
{
  MAX_ADDRESSES = 4
};

/* Bridges to containers and virtual machines, which no friend is on. */
static const char *const virtual_interfaces[] = { "docker", "br-", "virbr", "veth",
                                                  "lxc",    "lxd", "podman" };

struct _GinHosting
{
  GObject parent_instance;
  GinServer *server;
};

static GinHosting *current;

G_DEFINE_FINAL_TYPE (GinHosting, gin_hosting, G_TYPE_OBJECT)

static void
finalize (GObject *object)
{
  gin_server_stop (GIN_HOSTING (object)->server);
  current = NULL;
  G_OBJECT_CLASS (gin_hosting_parent_class)->finalize (object);
}

static void
gin_hosting_class_init (GinHostingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
}

static void
gin_hosting_init (GinHosting *self)
{
}

GinHosting *
gin_hosting_acquire (const char *folder, guint16 port, GError **error)
{
  if (current != NULL)
    return g_object_ref (current);

  /* The variable keeps the server to one address, such as a VPN's, or loopback in tests. */
  const char *only = g_getenv ("GIN_RUMMY_HOST_ADDRESS");
  GinServerConfig config = { only != NULL && g_hostname_is_ip_address (only) ? only : NULL,
                             port,
                             folder,
                             "hosted.db",
                             NULL,
                             1 };
  GinServer *server = gin_server_start (&config, NULL);

  config.port = 0;
  if (server == NULL)
    server = gin_server_start (&config, error);
  if (server == NULL)
    return NULL;
  current = g_object_new (GIN_TYPE_HOSTING, NULL);
  current->server = server;
  return current;
}

GinAddress
gin_hosting_get_loopback (GinHosting *self)
{
  const char *only = gin_server_get_host (self->server);
  GinAddress address = { .port = gin_server_get_port (self->server) };

  g_strlcpy (address.host, only != NULL ? only : "127.0.0.1", sizeof address.host);
  return address;
}

static bool
is_usable (const struct ifaddrs *interface, int family)
{
  for (size_t i = 0; i < G_N_ELEMENTS (virtual_interfaces); i++)
    if (g_str_has_prefix (interface->ifa_name, virtual_interfaces[i]))
      return false;
  return interface->ifa_addr != NULL && interface->ifa_addr->sa_family == family
         && (interface->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
}

static void
add_family (const struct ifaddrs *interfaces, int family, guint16 port, GArray *addresses)
{
  for (; interfaces != NULL && addresses->len < MAX_ADDRESSES; interfaces = interfaces->ifa_next)
    {
      if (!is_usable (interfaces, family))
        continue;

      g_autoptr (GSocketAddress) socket =
          g_socket_address_new_from_native (interfaces->ifa_addr, sizeof (struct sockaddr_storage));
      GInetAddress *ip = g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (socket));
      g_autofree char *text = g_inet_address_to_string (ip);
      GinAddress address = { .port = port };

      g_strlcpy (address.host, text, sizeof address.host);
      if (!g_inet_address_get_is_link_local (ip))
        g_array_append_val (addresses, address);
    }
}

GArray *
gin_hosting_list_addresses (GinHosting *self)
{
  const GinAddress loopback = gin_hosting_get_loopback (self);
  GArray *addresses = g_array_new (FALSE, FALSE, sizeof (GinAddress));
  struct ifaddrs *interfaces = NULL;

  if (gin_server_get_host (self->server) == NULL && getifaddrs (&interfaces) == 0)
    {
      add_family (interfaces, AF_INET, loopback.port, addresses);
      add_family (interfaces, AF_INET6, loopback.port, addresses);
      freeifaddrs (interfaces);
    }
  if (addresses->len == 0)
    g_array_append_val (addresses, loopback);
  return addresses;
}
