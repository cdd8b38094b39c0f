#include "model/history/gin-leaderboard-call.h"

#include "model/history/gin-leaderboard-token.h"
#include "model/online/gin-online-text.h"
#include "net/protocol/gin-leaderboard-protocol.h"
#include "util/gin-i18n.h"

typedef struct
{
  GinMatchStore *match_store;
  GinAddress board;
  JsonObject *request; /* until it is sent */
  GinSeed former;      /* the token that is being exchanged */
} Call;

static void
free_call (gpointer data)
{
  Call *call = data;

  g_object_unref (call->match_store);
  g_clear_pointer (&call->request, json_object_unref);
  g_free (call);
}

static char *
describe (const GError *error, const GinAddress *server)
{
  if (error->domain != GIN_NET_ERROR)
    return g_strdup (error->message);
  if (g_str_equal (error->message, GIN_RANKING_FUTURE_DAY))
    return g_strdup (_ ("That day has not begun at the server. Check this computer’s clock."));
  if (g_str_equal (error->message, GIN_RANKING_UNSUPPORTED_BOT))
    return gin_net_error_describe (GIN_NET_ERROR_UNSUPPORTED_VERSION, server);
  if (error->code == GIN_NET_ERROR_ILLEGAL)
    return g_strdup (_ ("The server could not replay one of your results, and left it out."));
  return gin_net_error_describe ((GinNetError) error->code, server);
}

static void
return_error (GTask *task, GinMatchStore *store)
{
  g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_FAILED, "%s",
                           gin_match_store_get_error (store));
}

static void send_next (GTask *task);

static void
on_answer (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  const Call *call = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) answer = gin_service_call_finish (result, &error);
  g_autofree char *text = answer == NULL ? describe (error, &call->board) : NULL;

  if (answer == NULL)
    g_task_return_new_error (task, error->domain, error->code, "%s", text);
  else if (call->request == NULL)
    g_task_return_pointer (task, g_steal_pointer (&answer), (GDestroyNotify) json_object_unref);
  else if (gin_leaderboard_token_drop_former (call->match_store, &call->former))
    send_next (task);
  else
    return_error (task, call->match_store);
}

static void
send_next (GTask *task)
{
  Call *call = g_task_get_task_data (task);
  /* A request has room for one former token, and asking for a board changes nothing else. */
  const bool exchanges = gin_leaderboard_token_peek_former (call->match_store, &call->former);
  g_autoptr (JsonObject) request =
      exchanges ? gin_ranking_request (GIN_PERIOD_DAY, 0) : g_steal_pointer (&call->request);

  if (!gin_leaderboard_token_sign (call->match_store, &call->board, request))
    {
      return_error (task, call->match_store);
      return;
    }
  if (exchanges)
    gin_json_set_seed (request, "former", &call->former);
  gin_service_call_async (&call->board, GIN_RANKING_PATH, g_steal_pointer (&request),
                          g_task_get_cancellable (task), on_answer, g_object_ref (task));
}

void
gin_leaderboard_call (GinMatchStore *store, const GinAddress *board, JsonObject *request,
                      GTask *task)
{
  g_return_if_fail (GIN_IS_MATCH_STORE (store));

  const Call call = { g_object_ref (store), *board, request };

  g_task_set_task_data (task, g_memdup2 (&call, sizeof call), free_call);
  send_next (task);
  g_object_unref (task);
}
