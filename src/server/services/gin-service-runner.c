#include "server/services/gin-service-runner.h"

#include "net/protocol/gin-request.h"
#include "net/transport/gin-websocket.h"
#include "util/gin-clock.h"

struct GinServiceRunner
{
  const GinService *service;
  char *folder;
  GinRateLimiter *limiter;
  sqlite3 *database; /* these two are the clerk's alone */
  bool failing;
  GThreadPool *clerk;
  GHashTable *visits;
  int waiting; /* requests whose answers have not come back */
};

typedef struct
{
  GinServiceRunner *runner;
  GinWebsocket *websocket;
  GSource *deadline;
  GCancellable *asked; /* NULL before the request; cancelled when the visit ends */
} Visit;

static JsonObject *
refuse (GinNetError net_error)
{
  return gin_service_call_refusal (gin_net_error_code (net_error));
}

static JsonObject *
refuse_version (void)
{
  JsonObject *refusal = refuse (GIN_NET_ERROR_UNSUPPORTED_VERSION);
  JsonArray *versions = json_array_new ();

  json_array_add_int_element (versions, GIN_PROTOCOL_VERSION);
  json_object_set_array_member (refusal, "versions", versions);
  return refusal;
}

static JsonObject *
answer (GinServiceRunner *runner, const char *text, GError **error)
{
  const GinService *service = runner->service;
  g_autoptr (JsonObject) request = gin_json_parse (text, strlen (text));
  int version = 0;

  if (request == NULL || gin_json_get_string (request, "type") == NULL
      || !gin_json_get_int (request, "version", 0, G_MAXINT, &version))
    return refuse (GIN_NET_ERROR_BAD_MESSAGE);
  if (version != GIN_PROTOCOL_VERSION)
    return refuse_version ();
  if (runner->database == NULL)
    runner->database =
        gin_database_open (runner->folder, service->file, service->migrations, error);
  if (runner->database == NULL)
    return refuse (GIN_NET_ERROR_STORAGE);
  if (g_strv_contains (service->growing, gin_json_get_string (request, "type"))
      && gin_database_measure (runner->database) >> 20
             >= gin_rate_limiter_get_limit (runner->limiter, GIN_LIMIT_FILE_MIB))
    return gin_service_call_refusal (service->full_code);
  return service->answer (runner->database, request);
}

/* Only a change is logged, since a damaged file fails every request. */
static void
log_storage (GinServiceRunner *runner, JsonObject *reply, const GError *error)
{
  const char *code = gin_json_get_string (reply, "code");
  const bool failed = g_strcmp0 (code, gin_net_error_code (GIN_NET_ERROR_STORAGE)) == 0;

  if (failed && !runner->failing)
    g_log_structured (G_LOG_DOMAIN, G_LOG_LEVEL_MESSAGE, "GIN_EVENT", "storage-failed", "GIN_FILE",
                      runner->service->file, "MESSAGE", "Requests to %s are refused: %s",
                      runner->service->path,
                      error != NULL ? error->message : "its file is damaged, or the disk is full");
  runner->failing = failed || (runner->failing && code != NULL);
}

static void
work (gpointer data, gpointer runner)
{
  g_autoptr (GTask) task = data;
  g_autoptr (GError) error = NULL;

  if (g_task_return_error_if_cancelled (task))
    return;

  JsonObject *reply = answer (runner, g_task_get_task_data (task), &error);

  log_storage (runner, reply, error);
  g_task_return_pointer (task, gin_json_finish (reply), g_free);
}

typedef struct
{
  GinServiceRunner *runner;
  Visit *visit; /* gone if the task was cancelled */
} Ticket;

static void
on_answered (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Ticket *ticket = data;
  char *text = g_task_propagate_pointer (G_TASK (result), NULL);

  ticket->runner->waiting--;
  if (text != NULL)
    gin_websocket_send (ticket->visit->websocket, text);
}

static void
ask (Visit *visit, JsonObject *message)
{
  const Ticket ticket = { visit->runner, visit };

  visit->asked = g_cancellable_new ();

  GTask *task = g_task_new (NULL, visit->asked, on_answered, g_memdup2 (&ticket, sizeof ticket));

  /* As text, since json-glib's reference counts are not safe between threads. */
  g_task_set_task_data (
      task, message != NULL ? gin_json_finish (json_object_ref (message)) : g_strdup (""), g_free);
  visit->runner->waiting++;
  g_thread_pool_push (visit->runner->clerk, task, NULL);
}

static gboolean
end_visit (gpointer data)
{
  Visit *visit = data;

  g_hash_table_remove (visit->runner->visits, visit);
  return G_SOURCE_REMOVE;
}

/* A ping is not answered, so nothing can queue up for a peer that does not read. */
static void
on_received (gpointer data, JsonObject *message)
{
  Visit *visit = data;

  if (message != NULL && g_strcmp0 (gin_json_get_string (message, "type"), "ping") == 0)
    return;
  if (visit->asked == NULL)
    ask (visit, message);
  else
    end_visit (visit);
}

static void
on_closed (gpointer data, bool orderly)
{
  Visit *visit = data;

  gin_rate_limiter_note_violation (visit->runner->limiter, visit->websocket);
  end_visit (visit);
}

static void
free_visit (gpointer data)
{
  Visit *visit = data;

  g_cancellable_cancel (visit->asked);
  g_clear_object (&visit->asked);
  gin_timer_stop (&visit->deadline);
  gin_websocket_free (visit->websocket);
  g_free (visit);
}

void
gin_service_runner_admit (GinServiceRunner *runner, GIOStream *stream, GinLimitedStream *limited)
{
  static const GinWebsocketHandlers handlers = { on_received, on_closed };
  const GinWebsocketLimits limits = gin_rate_limiter_get_websocket_limits (runner->limiter);
  const int patience = gin_rate_limiter_get_limit (runner->limiter, GIN_LIMIT_GREETING_SECONDS);
  Visit *visit = g_new (Visit, 1);

  *visit = (Visit){ runner, gin_websocket_new (stream, limited, &limits, &handlers, visit),
                    gin_timer_start ((guint) patience * 1000, end_visit, visit), NULL };
  g_hash_table_add (runner->visits, visit);
  g_object_unref (stream);
  g_object_unref (limited);
}

GinServiceRunner *
gin_service_runner_new (const GinService *service, const char *folder, GinRateLimiter *limiter)
{
  GinServiceRunner *runner = g_new (GinServiceRunner, 1);

  *runner = (GinServiceRunner){ .service = service,
                                .folder = g_strdup (folder),
                                .limiter = limiter,
                                .clerk = g_thread_pool_new (work, runner, 1, FALSE, NULL),
                                .visits = g_hash_table_new_full (NULL, NULL, free_visit, NULL) };
  return runner;
}

void
gin_service_runner_free (GinServiceRunner *runner)
{
  g_hash_table_unref (runner->visits);
  g_thread_pool_free (runner->clerk, FALSE, TRUE);
  while (runner->waiting > 0)
    g_main_context_iteration (g_main_context_get_thread_default (), TRUE);
  sqlite3_close (runner->database);
  g_free (runner->folder);
  g_free (runner);
}
