#include "model/online/gin-hosting.h"

#include "server/gin-server.h"
#include "server/http/gin-certificate.h"
#include "store/gin-saved-seats.h"

#define TABLES_FILE "hosted.db"

struct _GinHosting
{
  GObject parent_instance;
  char *folder;
  GinListener *listener;
  GinAddress loopback;
  GinCode page_table; /* empty unless it serves only a page */
};

/* Only one server can have the file of tables. */
static GinServer *server;
static GList *hostings; /* it holds no references */
static GinSiteFactory site_factory;
static GinHosting *home;

G_DEFINE_FINAL_TYPE (GinHosting, gin_hosting, G_TYPE_OBJECT)

bool
gin_hosting_erase_finished (const char *folder, GError **error)
{
  g_autoptr (GinSavedSeats) saved_seats = gin_saved_seats_new (folder);
  g_autoptr (GArray) seats = gin_saved_seats_list (saved_seats);
  g_autofree const char **codes = g_new0 (const char *, seats->len + 1);

  for (guint i = 0; i < seats->len; i++)
    codes[i] = g_array_index (seats, GinSavedSeat, i).table.code.text;
  return gin_saved_seats_check (saved_seats, error)
         && gin_table_store_erase_finished (folder, TABLES_FILE, codes, error);
}

static void
finalize (GObject *object)
{
  GinHosting *self = GIN_HOSTING (object);

  gin_listener_close (self->listener);
  hostings = g_list_remove (hostings, self);
  if (hostings == NULL)
    {
      g_clear_pointer (&server, gin_server_stop);
      /* A table grows older only while the server runs, which here is seldom. */
      gin_hosting_erase_finished (self->folder, NULL);
    }
  g_free (self->folder);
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

/* The variable keeps the server to one address, such as a VPN's, or loopback in tests. */
static const char *
get_only_ip (void)
{
  const char *only = g_getenv ("GIN_RUMMY_HOST_ADDRESS");

  return only != NULL && g_hostname_is_ip_address (only) ? only : NULL;
}

GTlsCertificate *
gin_hosting_load_certificate (const char *folder, GError **error)
{
  return gin_certificate_load (folder, "hosting.pem", error);
}

void
gin_hosting_set_site_factory (GinSiteFactory factory)
{
  site_factory = factory;
}

/* It fills in the @listener's socket. */
static GinHosting *
listen_on (const char *folder, guint16 port, GinListenerConfig listener, GError **error)
{
  const GinServerConfig config = {
    .folder = folder, .file = TABLES_FILE, .shards = 1, .new_site = site_factory
  };
  g_autoptr (GSocket) socket = gin_listener_listen (get_only_ip (), port, NULL);

  if (socket == NULL)
    socket = gin_listener_listen (get_only_ip (), 0, error);
  if (socket != NULL && server == NULL)
    server = gin_server_new (&config, error);
  if (socket == NULL || server == NULL)
    return NULL;

  GinHosting *self = g_object_new (GIN_TYPE_HOSTING, NULL);

  listener.socket = socket;
  self->folder = g_strdup (folder);
  self->listener = gin_server_open_listener (server, &listener);
  self->loopback = (GinAddress){ .tls = listener.certificate != NULL, .pin = listener.pin };
  gin_address_add_place (&self->loopback, get_only_ip () != NULL ? get_only_ip () : "127.0.0.1",
                         gin_listener_get_port (self->listener));
  hostings = g_list_prepend (hostings, self);
  return self;
}

GinHosting *
gin_hosting_new (const char *folder, guint16 port, const GinCode *only_table, GError **error)
{
  g_autoptr (GTlsCertificate) certificate = gin_hosting_load_certificate (folder, error);

  if (certificate == NULL)
    return NULL;
  return listen_on (
      folder, port,
      (GinListenerConfig){ NULL, certificate, only_table, gin_fingerprint_of (certificate) },
      error);
}

void
gin_hosting_open_site (GinHosting *self)
{
  g_return_if_fail (GIN_IS_HOSTING (self));

  gin_listener_open_site (self->listener);
}

GinHosting *
gin_hosting_acquire_page (GinHosting *app_hosting, const GinCode *table, guint16 port,
                          bool is_encrypted, GError **error)
{
  g_return_val_if_fail (GIN_IS_HOSTING (app_hosting), NULL);

  for (const GList *link = hostings; link != NULL; link = link->next)
    if (g_str_equal (GIN_HOSTING (link->data)->page_table.text, table->text)
        && GIN_HOSTING (link->data)->loopback.tls == is_encrypted)
      return g_object_ref (link->data);

  const GinAddress *app = &app_hosting->loopback;
  g_autoptr (GTlsCertificate) certificate =
      is_encrypted ? gin_hosting_load_certificate (app_hosting->folder, error) : NULL;
  GinHosting *self =
      certificate != NULL || !is_encrypted
          ? listen_on (app_hosting->folder, port,
                       (GinListenerConfig){ NULL, certificate, table, app->pin, app->port }, error)
          : NULL;

  if (self == NULL)
    return NULL;
  self->page_table = *table;
  gin_hosting_open_site (self);
  return self;
}

GinHosting *
gin_hosting_acquire (const char *folder, guint16 port, GError **error)
{
  if (home != NULL)
    return g_object_ref (home);

  GinHosting *self = gin_hosting_new (folder, port, NULL, error);

  g_set_weak_pointer (&home, self);
  return self;
}

GinAddress
gin_hosting_get_loopback (GinHosting *self)
{
  g_return_val_if_fail (GIN_IS_HOSTING (self), (GinAddress){ 0 });

  return self->loopback;
}

GinAddress
gin_hosting_get_address (GinHosting *self)
{
  g_return_val_if_fail (GIN_IS_HOSTING (self), (GinAddress){ 0 });

  return gin_listener_get_address (self->listener);
}
