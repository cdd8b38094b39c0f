#include "net/transport/gin-service-call.h"

#include "net/protocol/gin-request.h"
#include "net/transport/gin-connect.h"
#include "net/transport/gin-websocket.h"
#include "util/gin-clock.h"

enum
{
  DEADLINE_MS = 15 * 1000
};

typedef struct
{
  GTask *task;
  char *request;
  GinWebsocket *websocket;
  GSource *deadline;
  GSource *cancellation;
} Call;

JsonObject *
gin_service_call_refusal (const char *code)
{
  JsonObject *message = gin_json_message ("error");

  json_object_set_string_member (message, "code", code);
  return message;
}

/* Takes whichever of @answer and @error is given. */
static void
end (Call *call, JsonObject *answer, GError *error)
{
  g_autoptr (GTask) task = call->task;

  g_clear_pointer (&call->websocket, gin_websocket_free);
  gin_timer_stop (&call->deadline);
  gin_timer_stop (&call->cancellation);
  g_free (call->request);
  g_free (call);
  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, answer, (GDestroyNotify) json_object_unref);
}

static void
fail (Call *call, GinNetError net_error, const char *text)
{
  end (call, NULL, g_error_new_literal (GIN_NET_ERROR, (int) net_error, text));
}

static void
on_received (gpointer call, JsonObject *message)
{
  const char *type = message != NULL ? gin_json_get_string (message, "type") : NULL;
  const char *code = type != NULL ? gin_json_get_string (message, "code") : NULL;

  if (type == NULL || (g_str_equal (type, "error") && code == NULL))
    fail (call, GIN_NET_ERROR_NONSENSE, "The answer makes no sense");
  else if (g_str_equal (type, "error"))
    fail (call, gin_net_error_find (code), code);
  else if (!g_str_equal (type, "pong"))
    end (call, json_object_ref (message), NULL);
}

static void
on_closed (gpointer call, bool orderly)
{
  fail (call, GIN_NET_ERROR_NO_SERVER, "The server left without answering");
}

static gboolean
on_deadline (gpointer call)
{
  fail (call, GIN_NET_ERROR_NO_SERVER, "The server did not answer in time");
  return G_SOURCE_REMOVE;
}

/* The task puts its own error in the place of this one. */
static gboolean
on_cancelled (GCancellable *cancellable, gpointer call)
{
  return on_deadline (call);
}

static void
on_dialed (GObject *source, GAsyncResult *result, gpointer data)
{
  static const GinWebsocketHandlers handlers = { on_received, on_closed };
  Call *call = data;
  GError *error = NULL;
  g_autoptr (GinLimitedStream) limited = gin_connect_finish (result, &error);

  if (limited == NULL)
    {
      end (call, NULL, error);
      return;
    }
  call->websocket = gin_websocket_new (G_IO_STREAM (limited), limited, NULL, &handlers, call);
  call->deadline = gin_timer_start (DEADLINE_MS, on_deadline, call);
  call->cancellation = g_cancellable_source_new (g_task_get_cancellable (call->task));
  g_source_set_callback (call->cancellation, G_SOURCE_FUNC (on_cancelled), call, NULL);
  g_source_attach (call->cancellation, g_main_context_get_thread_default ());
  gin_websocket_send (call->websocket, g_steal_pointer (&call->request));
}

void
gin_service_call_async (const GinAddress *server, const char *path, JsonObject *request,
                        GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  Call *call = g_new0 (Call, 1);

  json_object_set_int_member (request, "version", GIN_PROTOCOL_VERSION);
  call->task = g_task_new (NULL, cancellable, callback, data);
  call->request = gin_json_finish (request);
  gin_connect_path_async (server, path, cancellable, on_dialed, call);
}

JsonObject *
gin_service_call_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
