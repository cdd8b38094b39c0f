#include "net/transport/gin-connect.h"

#include "net/transport/gin-handshake.h"

typedef struct
{
  int running;
  bool over;
  GinNetError net_error;
  GCancellable *attempts;
  GCancellable *caller;
  gulong caller_handler;
} Race;

static void
free_race (gpointer data)
{
  Race *race = data;

  g_cancellable_disconnect (race->caller, race->caller_handler);
  g_clear_object (&race->caller);
  g_object_unref (race->attempts);
  g_free (race);
}

/* An answer from the server itself says more than a stranger's, and that says more than silence. */
static int
weigh (GinNetError net_error)
{
  if (net_error < GIN_N_SERVER_ERRORS)
    return 3;
  return net_error == GIN_NET_ERROR_BAD_CERTIFICATE ? 2 : net_error != GIN_NET_ERROR_NO_SERVER;
}

static void
on_tried (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GinLimitedStream) limited = gin_handshake_finish (result, &error);
  Race *race = g_task_get_task_data (task);

  race->running--;
  if (limited == NULL && error->domain == GIN_NET_ERROR
      && weigh ((GinNetError) error->code) > weigh (race->net_error))
    race->net_error = (GinNetError) error->code;
  if (race->over
      || (limited == NULL && race->running > 0 && race->net_error >= GIN_N_SERVER_ERRORS))
    return;
  race->over = true;
  g_cancellable_cancel (race->attempts);
  if (limited != NULL)
    g_task_return_pointer (task, g_steal_pointer (&limited), g_object_unref);
  else
    g_task_return_new_error (task, GIN_NET_ERROR, (int) race->net_error,
                             "Could not reach the server");
}

static void
on_cancelled (GCancellable *caller, gpointer attempts)
{
  g_cancellable_cancel (attempts);
}

void
gin_connect_path_async (const GinAddress *server, const char *path, GCancellable *cancellable,
                        GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);
  Race *race = g_new (Race, 1);

  *race = (Race){ .running = server->other_count + 1,
                  .net_error = GIN_NET_ERROR_NO_SERVER,
                  .attempts = g_cancellable_new () };
  g_task_set_task_data (task, race, free_race);
  if (g_set_object (&race->caller, cancellable))
    race->caller_handler =
        g_cancellable_connect (cancellable, G_CALLBACK (on_cancelled), race->attempts, NULL);
  for (int place = 0; place <= server->other_count; place++)
    {
      const GinAddress one = gin_address_pick (server, place);

      gin_handshake_async (&one, path, race->attempts, on_tried, g_object_ref (task));
    }
}

void
gin_connect_async (const GinInvitation *table, GCancellable *cancellable,
                   GAsyncReadyCallback callback, gpointer data)
{
  g_autofree char *path = g_strconcat ("/v1/tables/", table->code.text, NULL);

  gin_connect_path_async (&table->server, path, cancellable, callback, data);
}

GinLimitedStream *
gin_connect_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
