#include "net/transport/gin-errand.h"

#include "net/protocol/gin-request.h"
#include "net/transport/gin-dial.h"
#include "net/transport/gin-link.h"
#include "util/gin-clock.h"

enum
{
  DEADLINE_MS = 15 * 1000
};

typedef struct
{
  GTask *task;
  char *request;
  GinLink *link;
  GSource *deadline;
  GSource *cancellation;
} Errand;

JsonObject *
gin_errand_message (const char *type)
{
  JsonObject *message = json_object_new ();

  json_object_set_string_member (message, "type", type);
  return message;
}

JsonObject *
gin_errand_refusal (const char *code)
{
  JsonObject *message = gin_errand_message ("error");

  json_object_set_string_member (message, "code", code);
  return message;
}

/* Takes whichever of @answer and @error is given. */
static void
end (Errand *errand, JsonObject *answer, GError *error)
{
  g_autoptr (GTask) task = errand->task;

  g_clear_pointer (&errand->link, gin_link_free);
  gin_timer_stop (&errand->deadline);
  gin_timer_stop (&errand->cancellation);
  g_free (errand->request);
  g_free (errand);
  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, answer, (GDestroyNotify) json_object_unref);
}

static void
fail (Errand *errand, GinProblem problem, const char *text)
{
  end (errand, NULL, g_error_new_literal (GIN_PROBLEM, (int) problem, text));
}

static void
on_received (gpointer errand, JsonObject *message)
{
  const char *type = message != NULL ? gin_json_get_string (message, "type") : NULL;
  const char *code = type != NULL ? gin_json_get_string (message, "code") : NULL;

  if (type == NULL || (g_str_equal (type, "error") && code == NULL))
    fail (errand, GIN_PROBLEM_NONSENSE, "The answer makes no sense");
  else if (g_str_equal (type, "error"))
    fail (errand, gin_problem_find (code), code);
  else if (!g_str_equal (type, "pong"))
    end (errand, json_object_ref (message), NULL);
}

static void
on_closed (gpointer errand, bool orderly)
{
  fail (errand, GIN_PROBLEM_NO_SERVER, "The server left without answering");
}

static gboolean
on_deadline (gpointer errand)
{
  fail (errand, GIN_PROBLEM_NO_SERVER, "The server did not answer in time");
  return G_SOURCE_REMOVE;
}

/* The task puts its own error in the place of this one. */
static gboolean
on_cancelled (GCancellable *cancellable, gpointer errand)
{
  return on_deadline (errand);
}

static void
on_dialed (GObject *source, GAsyncResult *result, gpointer data)
{
  static const GinLinkHandlers handlers = { on_received, on_closed };
  Errand *errand = data;
  GError *error = NULL;
  g_autoptr (GinGuard) guard = gin_dial_finish (result, &error);

  if (guard == NULL)
    {
      end (errand, NULL, error);
      return;
    }
  errand->link = gin_link_new (G_IO_STREAM (guard), guard, NULL, &handlers, errand);
  errand->deadline = gin_timer_start (DEADLINE_MS, on_deadline, errand);
  errand->cancellation = g_cancellable_source_new (g_task_get_cancellable (errand->task));
  g_source_set_callback (errand->cancellation, G_SOURCE_FUNC (on_cancelled), errand, NULL);
  g_source_attach (errand->cancellation, g_main_context_get_thread_default ());
  gin_link_send (errand->link, g_steal_pointer (&errand->request));
}

void
gin_errand_async (const GinAddress *server, const char *path, JsonObject *request,
                  GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  Errand *errand = g_new0 (Errand, 1);

  json_object_set_int_member (request, "version", GIN_PROTOCOL_VERSION);
  errand->task = g_task_new (NULL, cancellable, callback, data);
  errand->request = gin_json_finish (request);
  gin_dial_path_async (server, path, cancellable, on_dialed, errand);
}

JsonObject *
gin_errand_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
