#include "server/services/gin-desk.h"

#include "net/protocol/gin-request.h"
#include "net/transport/gin-link.h"
#include "util/gin-clock.h"

struct GinDesk
{
  const GinService *service;
  char *folder;
  GinWarden *warden;
  sqlite3 *database; /* these two are the clerk's alone */
  bool failing;
  GThreadPool *clerk;
  GHashTable *visits;
  int waiting; /* requests whose answers have not come back */
};

typedef struct
{
  GinDesk *desk;
  GinLink *link;
  GSource *deadline;
  GCancellable *asked; /* NULL before the request; cancelled when the visit ends */
} Visit;

static JsonObject *
refuse (GinProblem problem)
{
  return gin_errand_refusal (gin_problem_code (problem));
}

static JsonObject *
refuse_version (void)
{
  JsonObject *refusal = refuse (GIN_PROBLEM_UNSUPPORTED_VERSION);
  JsonArray *versions = json_array_new ();

  json_array_add_int_element (versions, GIN_PROTOCOL_VERSION);
  json_object_set_array_member (refusal, "versions", versions);
  return refusal;
}

static JsonObject *
answer (GinDesk *desk, const char *text, GError **error)
{
  const GinService *service = desk->service;
  g_autoptr (JsonObject) request = gin_json_parse (text, strlen (text));
  int version = 0;

  if (request == NULL || gin_json_get_string (request, "type") == NULL
      || !gin_json_get_int (request, "version", 0, G_MAXINT, &version))
    return refuse (GIN_PROBLEM_BAD_MESSAGE);
  if (version != GIN_PROTOCOL_VERSION)
    return refuse_version ();
  if (desk->database == NULL)
    desk->database = gin_database_open (desk->folder, service->file, service->migrations, error);
  if (desk->database == NULL)
    return refuse (GIN_PROBLEM_STORAGE);
  if (g_strv_contains (service->growing, gin_json_get_string (request, "type"))
      && gin_database_measure (desk->database) >> 20
             >= gin_warden_get_limit (desk->warden, GIN_LIMIT_FILE_MIB))
    return gin_errand_refusal (service->full_code);
  return service->answer (desk->database, request);
}

/* Only a change is logged, since a damaged file fails every request. */
static void
log_storage (GinDesk *desk, JsonObject *reply, const GError *error)
{
  const char *code = gin_json_get_string (reply, "code");
  const bool failed = g_strcmp0 (code, gin_problem_code (GIN_PROBLEM_STORAGE)) == 0;

  if (failed && !desk->failing)
    g_log_structured (G_LOG_DOMAIN, G_LOG_LEVEL_MESSAGE, "GIN_EVENT", "storage-failed", "GIN_FILE",
                      desk->service->file, "MESSAGE", "Requests to %s are refused: %s",
                      desk->service->path,
                      error != NULL ? error->message : "its file is damaged, or the disk is full");
  desk->failing = failed || (desk->failing && code != NULL);
}

static void
work (gpointer data, gpointer desk)
{
  g_autoptr (GTask) task = data;
  g_autoptr (GError) error = NULL;

  if (g_task_return_error_if_cancelled (task))
    return;

  JsonObject *reply = answer (desk, g_task_get_task_data (task), &error);

  log_storage (desk, reply, error);
  g_task_return_pointer (task, gin_json_finish (reply), g_free);
}

typedef struct
{
  GinDesk *desk;
  Visit *visit; /* gone if the task was cancelled */
} Ticket;

static void
on_answered (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Ticket *ticket = data;
  char *text = g_task_propagate_pointer (G_TASK (result), NULL);

  ticket->desk->waiting--;
  if (text != NULL)
    gin_link_send (ticket->visit->link, text);
}

static void
ask (Visit *visit, JsonObject *message)
{
  const Ticket ticket = { visit->desk, visit };

  visit->asked = g_cancellable_new ();

  GTask *task = g_task_new (NULL, visit->asked, on_answered, g_memdup2 (&ticket, sizeof ticket));

  /* As text, since json-glib's reference counts are not safe between threads. */
  g_task_set_task_data (
      task, message != NULL ? gin_json_finish (json_object_ref (message)) : g_strdup (""), g_free);
  visit->desk->waiting++;
  g_thread_pool_push (visit->desk->clerk, task, NULL);
}

static gboolean
end_visit (gpointer data)
{
  Visit *visit = data;

  g_hash_table_remove (visit->desk->visits, visit);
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

  gin_warden_note_offence (visit->desk->warden, visit->link);
  end_visit (visit);
}

static void
free_visit (gpointer data)
{
  Visit *visit = data;

  g_cancellable_cancel (visit->asked);
  g_clear_object (&visit->asked);
  gin_timer_stop (&visit->deadline);
  gin_link_free (visit->link);
  g_free (visit);
}

void
gin_desk_admit (GinDesk *desk, GIOStream *stream, GinGuard *guard)
{
  static const GinLinkHandlers handlers = { on_received, on_closed };
  const GinLinkLimits limits = gin_warden_get_link_limits (desk->warden);
  const int patience = gin_warden_get_limit (desk->warden, GIN_LIMIT_GREETING_SECONDS);
  Visit *visit = g_new (Visit, 1);

  *visit = (Visit){ desk, gin_link_new (stream, guard, &limits, &handlers, visit),
                    gin_timer_start ((guint) patience * 1000, end_visit, visit), NULL };
  g_hash_table_add (desk->visits, visit);
  g_object_unref (stream);
  g_object_unref (guard);
}

GinDesk *
gin_desk_new (const GinService *service, const char *folder, GinWarden *warden)
{
  GinDesk *desk = g_new (GinDesk, 1);

  *desk = (GinDesk){ .service = service,
                     .folder = g_strdup (folder),
                     .warden = warden,
                     .clerk = g_thread_pool_new (work, desk, 1, FALSE, NULL),
                     .visits = g_hash_table_new_full (NULL, NULL, free_visit, NULL) };
  return desk;
}

void
gin_desk_free (GinDesk *desk)
{
  g_hash_table_unref (desk->visits);
  g_thread_pool_free (desk->clerk, FALSE, TRUE);
  while (desk->waiting > 0)
    g_main_context_iteration (g_main_context_get_thread_default (), TRUE);
  sqlite3_close (desk->database);
  g_free (desk->folder);
  g_free (desk);
}
