#include "model/online/gin-internet-table.h"

#include "model/online/gin-hosting.h"
#include "model/online/gin-port-forwarding.h"
#include "util/gin-ip-scope.h"
#include "util/gin-seeds.h"
#include "util/gin-signal.h"

struct _GinInternetTable
{
  GObject parent_instance;
  GinCode code;
  GinHosting *hosting;
  GinPortForwarding *forwarding;
  GinReach reach;
  GinEndpoint outer;         /* the last that the router named; empty if it has none */
  char ipv6[GIN_MAX_IP + 1]; /* the address that was last the only way in; or empty */
};

static guint reported_signal;
static GList *open_tables; /* it holds no references */

G_DEFINE_FINAL_TYPE (GinInternetTable, gin_internet_table, G_TYPE_OBJECT)

static void
finalize (GObject *object)
{
  GinInternetTable *self = GIN_INTERNET_TABLE (object);

  open_tables = g_list_remove (open_tables, self);
  g_object_unref (self->hosting);
  g_clear_pointer (&self->forwarding, gin_port_forwarding_stop);
  G_OBJECT_CLASS (gin_internet_table_parent_class)->finalize (object);
}

static void
gin_internet_table_class_init (GinInternetTableClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  reported_signal = GIN_SIGNAL (klass, "reported", 0);
}

static void
gin_internet_table_init (GinInternetTable *self)
{
}

static bool
is_public_ipv4 (const char *ip)
{
  return strchr (ip, ':') == NULL && !gin_host_is_local (ip);
}

static void
set_outer (GinInternetTable *self, const char *ip, guint16 port)
{
  g_strlcpy (self->outer.ip, ip, sizeof self->outer.ip);
  self->outer.port = port;
}

/* A router that refuses has still named its address, at which its owner can forward the port. */
static void
on_reported (gpointer data, const GinRouterReport *report)
{
  GinInternetTable *self = data;

  self->reach = report->reach;
  if (report->reach != GIN_REACH_SILENT && report->reach != GIN_REACH_NONSENSE)
    g_strlcpy (self->ipv6, report->ipv6, sizeof self->ipv6);
  if (report->reach == GIN_REACH_OPEN)
    set_outer (self, report->outer_ip, report->outer_port);
  else if ((report->reach == GIN_REACH_REFUSED || report->reach == GIN_REACH_IPV6)
           && report->outer_ip[0] != '\0')
    set_outer (self, report->outer_ip, gin_hosting_get_loopback (self->hosting).port);
  else if (gin_reach_is_private (report->reach) || report->reach == GIN_REACH_IPV6)
    set_outer (self, "", 0);
  g_signal_emit (self, reported_signal, 0);
}

static bool
ask_router (GinInternetTable *self, const GinSavedSeat *seat, GError **error)
{
  const GinAddress *before = &seat->table.server;
  const guint16 port = gin_hosting_get_loopback (self->hosting).port;
  /* Anyone at home can read the router's labels, so this one must not give the code away. */
  const GinSeed tag = gin_seed_hash (&seat->token, 1);
  g_autofree char *label =
      g_strdup_printf (GIN_ROUTER_LABEL_PREFIX "%.6s", gin_seed_to_hex (&tag).text);

  if (is_public_ipv4 (before->host))
    set_outer (self, before->host, before->port);
  else if (gin_ip_scope (before->host) == GIN_IP_PUBLIC)
    g_strlcpy (self->ipv6, before->host, sizeof self->ipv6);
  self->reach = GIN_REACH_ASKING;
  self->forwarding = gin_port_forwarding_start (
      port, self->outer.port != 0 ? self->outer.port : port, label, on_reported, self, error);
  return self->forwarding != NULL;
}

static GinInternetTable *
find_open_table (const GinCode *code)
{
  for (const GList *link = open_tables; link != NULL; link = link->next)
    {
      GinInternetTable *table = link->data;

      if (g_str_equal (table->code.text, code->text))
        return table;
    }
  return NULL;
}

GinInternetTable *
gin_internet_table_acquire (const char *folder, const GinSavedSeat *seat, GError **error)
{
  GinInternetTable *already_open = find_open_table (&seat->table.code);

  if (already_open != NULL)
    return g_object_ref (already_open);

  const GinAddress *before = &seat->table.server;
  const guint16 inner_port = gin_address_pick (before, before->other_count).port;
  GinHosting *hosting = gin_hosting_new (folder, inner_port, &seat->table.code, error);

  if (hosting == NULL)
    return NULL;

  g_autoptr (GinInternetTable) self = g_object_new (GIN_TYPE_INTERNET_TABLE, NULL);

  self->code = seat->table.code;
  self->hosting = hosting;
  self->reach = GIN_REACH_OPEN;
  if (!is_public_ipv4 (gin_hosting_get_address (hosting).host) && !ask_router (self, seat, error))
    return NULL;
  open_tables = g_list_prepend (open_tables, self);
  return g_steal_pointer (&self);
}

GinReach
gin_internet_table_get_reach (GinInternetTable *self)
{
  g_return_val_if_fail (GIN_IS_INTERNET_TABLE (self), 0);

  return self->reach;
}

static bool
has_place (const GinAddress *address, const char *ip)
{
  for (int place = 0; place <= address->other_count; place++)
    if (g_str_equal (gin_address_pick (address, place).host, ip))
      return true;
  return false;
}

GinAddress
gin_internet_table_get_address (GinInternetTable *self)
{
  g_return_val_if_fail (GIN_IS_INTERNET_TABLE (self), (GinAddress){ 0 });

  const GinAddress own = gin_hosting_get_address (self->hosting);
  GinAddress address = { .tls = true, .pin = own.pin };

  if (has_place (&own, self->ipv6))
    gin_address_add_place (&address, self->ipv6, own.port);
  if (self->outer.port != 0)
    gin_address_add_place (&address, self->outer.ip, self->outer.port);
  for (int place = 0; place <= own.other_count; place++)
    gin_address_add_place (&address, gin_address_pick (&own, place).host, own.port);
  return address;
}

GinAddress
gin_internet_table_get_loopback (GinInternetTable *self)
{
  g_return_val_if_fail (GIN_IS_INTERNET_TABLE (self), (GinAddress){ 0 });

  return gin_hosting_get_loopback (self->hosting);
}

void
gin_internet_table_open_to_browsers (GinInternetTable *self)
{
  g_return_if_fail (GIN_IS_INTERNET_TABLE (self));

  gin_hosting_open_site (self->hosting);
}
