#include "server/gin-server.h"

#include "server/services/gin-leaderboard-service.h"
#include "server/services/gin-sync-service.h"
#include "server/tables/gin-live-table.h"
#include "server/tables/gin-shard.h"
#include "store/gin-backup.h"
#include "util/gin-worker.h"

#include <sys/socket.h>

static const GinService *const services[] = {
  &gin_sync_service,
  &gin_leaderboard_service,
  NULL,
};

/* A table that is open to the internet brings only its leaderboard with it. */
static const GinService *const table_services[] = { &gin_leaderboard_service, NULL };

static const GinService *const no_services[] = { NULL };

typedef struct
{
  GinShard shard;
  GinWorker worker;
} ShardThread;

struct GinServer
{
  char *folder;
  GinTableStore *table_store;
  GinRateLimiter *limiter;
  GPtrArray *proxies;
  GinSite *site;         /* or NULL */
  GinListener *listener; /* its own; or NULL */
  int shard_count;
  ShardThread *shards;
};

typedef struct
{
  GinShard *shard;
  GinCode code;
  GIOStream *stream;
  GinLimitedStream *limited;
} Arrival;

static void
run_shard (gpointer data)
{
  ShardThread *shard_thread = data;
  GMainContext *context = shard_thread->worker.context;

  gin_worker_serve (&shard_thread->worker);
  /* An arrival may still be on its way in, so empty the shard until it stays empty. */
  do
    {
      gin_live_table_close_all (&shard_thread->shard);
      g_main_context_iteration (context, g_hash_table_size (shard_thread->shard.live_tables) > 0);
    }
  while (g_hash_table_size (shard_thread->shard.live_tables) > 0
         || g_main_context_pending (context));
}

static gboolean
arrive (gpointer data)
{
  g_autofree Arrival *arrival = data;

  gin_live_table_admit (arrival->shard, &arrival->code, arrival->stream, arrival->limited);
  g_object_unref (arrival->stream);
  g_object_unref (arrival->limited);
  return G_SOURCE_REMOVE;
}

static void
admit (gpointer data, const GinCode *code, GIOStream *stream, GinLimitedStream *limited)
{
  GinServer *server = data;
  ShardThread *shard_thread =
      &server->shards[g_str_hash (code->text) % (guint) server->shard_count];
  const Arrival arrival = { &shard_thread->shard, *code, stream, limited };
  g_autoptr (GSource) source = g_timeout_source_new (0);

  g_source_set_callback (source, arrive, g_memdup2 (&arrival, sizeof arrival), NULL);
  g_source_attach (source, shard_thread->worker.context);
}

static GinLimitedStream *
wrap_socket (int descriptor)
{
  g_autoptr (GSocket) socket = g_socket_new_from_fd (descriptor, NULL);
  g_autoptr (GSocketConnection) connection = g_socket_connection_factory_create_connection (socket);

  return gin_limited_stream_new (G_IO_STREAM (connection), socket);
}

GinLimitedStream *
gin_server_connect (GinServer *server, const GinCode *code, GSocket *visitor)
{
  int ends[2];

  if (socketpair (AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
    return NULL;

  GinLimitedStream *table_end = wrap_socket (ends[0]);

  gin_rate_limiter_share (visitor, gin_limited_stream_get_socket (table_end));
  admit (server, code, g_object_ref (G_IO_STREAM (table_end)), table_end);
  return wrap_socket (ends[1]);
}

static GinServer *
create (const GinServerConfig *config, bool has_page, GError **error)
{
  GinTableStore *store = gin_table_store_open (config->folder, config->file, error);

  if (store == NULL)
    return NULL;

  const GinLimits limits = config->limits != NULL ? *config->limits : gin_limits_embedded ();
  GinServer *server = g_new (GinServer, 1);

  *server =
      (GinServer){ .folder = g_strdup (config->folder),
                   .table_store = store,
                   .limiter = gin_rate_limiter_new (&limits),
                   .proxies = config->proxies != NULL ? g_ptr_array_ref (config->proxies) : NULL,
                   .shard_count = config->shards,
                   .shards = g_new0 (ShardThread, (gsize) config->shards) };
  for (int i = 0; i < server->shard_count; i++)
    {
      ShardThread *shard_thread = &server->shards[i];

      shard_thread->shard = (GinShard){ g_hash_table_new (g_str_hash, g_str_equal),
                                        0,
                                        store,
                                        server->limiter,
                                        g_get_monotonic_time (),
                                        has_page };
      gin_worker_start (&shard_thread->worker, "shard", run_shard, shard_thread);
    }
  if (config->new_site != NULL)
    server->site = config->new_site (server);
  return server;
}

GinServer *
gin_server_new (const GinServerConfig *config, GError **error)
{
  return create (config, false, error);
}

GinListener *
gin_server_open_listener (GinServer *server, const GinListenerConfig *config)
{
  const GinHttpServerConfig http_server = {
    .socket = config->socket,
    .certificate = config->certificate,
    .limiter = server->limiter,
    .table_store = server->table_store,
    .proxies = server->proxies,
    .admit = admit,
    .data = server,
    .only_table = config->only_table != NULL ? *config->only_table : (GinCode){ "" },
    .site_route = { server->site, config->pin, config->app_port },
  };

  return gin_listener_open (&http_server,
                            config->app_port != 0        ? no_services
                            : config->only_table != NULL ? table_services
                                                         : services,
                            server->folder);
}

GinServer *
gin_server_start (const GinServerConfig *config, GError **error)
{
  g_autoptr (GSocket) socket = gin_listener_listen (config->host, config->port, error);
  GinServer *server = socket != NULL ? create (config, config->new_site != NULL, error) : NULL;
  GinListenerConfig listener = { socket, config->certificate };

  if (server == NULL)
    return NULL;
  if (config->is_pinned)
    listener.pin = gin_fingerprint_of (config->certificate);
  server->listener = gin_server_open_listener (server, &listener);
  gin_listener_open_site (server->listener);
  return server;
}

guint16
gin_server_get_port (const GinServer *server)
{
  return gin_listener_get_port (server->listener);
}

GinAddress
gin_server_get_address (const GinServer *server)
{
  return gin_listener_get_address (server->listener);
}

GinRateLimiter *
gin_server_get_rate_limiter (const GinServer *server)
{
  return server->limiter;
}

GinTableStore *
gin_server_get_table_store (const GinServer *server)
{
  return server->table_store;
}

int
gin_server_count_live_tables (const GinServer *server)
{
  int count = 0;

  for (int i = 0; i < server->shard_count; i++)
    count += g_atomic_int_get (&server->shards[i].shard.live_table_count);
  return count;
}

bool
gin_server_back_up (const char *folder, const char *file, const char *to, GError **error)
{
  const char *files[2 + G_N_ELEMENTS (services)] = { file, GIN_SERVER_CERTIFICATE_FILE };

  for (int i = 0; services[i] != NULL; i++)
    files[i + 2] = services[i]->file;
  return gin_backup_take (folder, files, to, error);
}

void
gin_server_stop (GinServer *server)
{
  g_clear_pointer (&server->listener, gin_listener_close);
  if (server->site != NULL)
    server->site->free (server->site);
  for (int i = 0; i < server->shard_count; i++)
    {
      gin_worker_stop (&server->shards[i].worker);
      g_hash_table_unref (server->shards[i].shard.live_tables);
    }
  gin_table_store_free (server->table_store);
  gin_rate_limiter_unref (server->limiter);
  g_clear_pointer (&server->proxies, g_ptr_array_unref);
  g_free (server->shards);
  g_free (server->folder);
  g_free (server);
}
