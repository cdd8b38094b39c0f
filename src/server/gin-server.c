#include "server/gin-server.h"

#include "server/services/gin-leaderboard.h"
#include "server/services/gin-vault.h"
#include "server/tables/gin-hall.h"
#include "store/gin-backup.h"
#include "util/gin-worker.h"

static const GinService *const services[] = {
  &gin_vault_service,
  &gin_leaderboard_service,
  NULL,
};

/* A table that is open to the internet brings only its leaderboard with it. */
static const GinService *const table_services[] = { &gin_leaderboard_service, NULL };

typedef struct
{
  GinHall hall;
  GinWorker worker;
} Wing;

struct GinServer
{
  char *folder;
  GinJournal *journal;
  GinWarden *warden;
  GPtrArray *proxies;
  GinEntrance *entrance; /* its own; or NULL */
  int hall_count;
  Wing *halls;
};

typedef struct
{
  GinHall *hall;
  GinCode code;
  GIOStream *stream;
  GinGuard *guard;
} Arrival;

static void
run_hall (gpointer data)
{
  Wing *wing = data;
  GMainContext *context = wing->worker.context;

  gin_worker_serve (&wing->worker);
  /* An arrival may still be on its way in, so empty the hall until it stays empty. */
  do
    {
      gin_hall_empty (&wing->hall);
      g_main_context_iteration (context, g_hash_table_size (wing->hall.rooms) > 0);
    }
  while (g_hash_table_size (wing->hall.rooms) > 0 || g_main_context_pending (context));
}

static gboolean
arrive (gpointer data)
{
  g_autofree Arrival *arrival = data;

  gin_hall_admit (arrival->hall, &arrival->code, arrival->stream, arrival->guard);
  g_object_unref (arrival->stream);
  g_object_unref (arrival->guard);
  return G_SOURCE_REMOVE;
}

static void
admit (gpointer data, const GinCode *code, GIOStream *stream, GinGuard *guard)
{
  GinServer *server = data;
  Wing *wing = &server->halls[g_str_hash (code->text) % (guint) server->hall_count];
  const Arrival arrival = { &wing->hall, *code, stream, guard };
  g_autoptr (GSource) source = g_timeout_source_new (0);

  g_source_set_callback (source, arrive, g_memdup2 (&arrival, sizeof arrival), NULL);
  g_source_attach (source, wing->worker.context);
}

GinServer *
gin_server_new (const GinServerConfig *config, GError **error)
{
  GinJournal *journal = gin_journal_open (config->folder, config->file, error);

  if (journal == NULL)
    return NULL;

  const GinLimits limits = config->limits != NULL ? *config->limits : gin_limits_embedded ();
  GinServer *server = g_new (GinServer, 1);

  *server =
      (GinServer){ .folder = g_strdup (config->folder),
                   .journal = journal,
                   .warden = gin_warden_new (&limits),
                   .proxies = config->proxies != NULL ? g_ptr_array_ref (config->proxies) : NULL,
                   .hall_count = config->halls,
                   .halls = g_new0 (Wing, (gsize) config->halls) };
  for (int i = 0; i < server->hall_count; i++)
    {
      Wing *wing = &server->halls[i];

      wing->hall = (GinHall){ g_hash_table_new (g_str_hash, g_str_equal), 0, journal,
                              server->warden, g_get_monotonic_time () };
      gin_worker_start (&wing->worker, "hall", run_hall, wing);
    }
  return server;
}

GinEntrance *
gin_server_open_entrance (GinServer *server, GSocket *socket, GTlsCertificate *certificate,
                          const GinCode *only_table)
{
  const GinDoorConfig door = {
    socket,          certificate, server->warden, server->journal,
    server->proxies, admit,       server,         only_table != NULL ? *only_table : (GinCode){ "" }
  };

  return gin_entrance_open (&door, only_table != NULL ? table_services : services, server->folder);
}

GinServer *
gin_server_start (const GinServerConfig *config, GError **error)
{
  g_autoptr (GSocket) socket = gin_entrance_listen (config->host, config->port, error);
  GinServer *server = socket != NULL ? gin_server_new (config, error) : NULL;

  if (server != NULL)
    server->entrance = gin_server_open_entrance (server, socket, config->certificate, NULL);
  return server;
}

guint16
gin_server_get_port (const GinServer *server)
{
  return gin_entrance_get_port (server->entrance);
}

GinAddress
gin_server_get_address (const GinServer *server)
{
  return gin_entrance_get_address (server->entrance);
}

GinWarden *
gin_server_get_warden (const GinServer *server)
{
  return server->warden;
}

GinJournal *
gin_server_get_journal (const GinServer *server)
{
  return server->journal;
}

int
gin_server_count_rooms (const GinServer *server)
{
  int count = 0;

  for (int i = 0; i < server->hall_count; i++)
    count += g_atomic_int_get (&server->halls[i].hall.room_count);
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
  g_clear_pointer (&server->entrance, gin_entrance_close);
  for (int i = 0; i < server->hall_count; i++)
    {
      gin_worker_stop (&server->halls[i].worker);
      g_hash_table_unref (server->halls[i].hall.rooms);
    }
  gin_journal_free (server->journal);
  gin_warden_unref (server->warden);
  g_clear_pointer (&server->proxies, g_ptr_array_unref);

  g_free (server->halls);

  g_free (server->folder);
  g_free (server);
}
