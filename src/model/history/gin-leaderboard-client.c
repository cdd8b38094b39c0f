#include "model/history/gin-leaderboard-client.h"

#include "bot/gin-bot.h"
#include "model/history/gin-daily-results.h"
#include "model/history/gin-leaderboard-call.h"
#include "model/history/gin-leaderboard-token.h"
#include "model/online/gin-hosting.h"
#include "util/gin-background-job.h"
#include "util/gin-i18n.h"
#include "util/gin-signal.h"

#define CHOICE_NOTE "board-choice" /* the kind, the server and the name, a line each */
#define SENT_NOTE "board-sent"     /* the days that the chosen board has answered for */

enum
{
  RETRY_MS = 2 * 60 * 1000
};

static const char *const kind_names[GIN_N_LEADERBOARD_KINDS] = { "none", "server", "here" };

struct _GinLeaderboardClient
{
  GObject parent_instance;
  GinMatchStore *match_store;
  char *folder;
  GinLeaderboardChoice choice;
  GinHosting *hosting;
  GCancellable *exchanging; /* while only former tokens are on their way */
  GinBackgroundJob sending; /* one result at a time */
  GinDay day;               /* whose result that is */
  bool withdrawing;
  char *last_error;
};

G_DEFINE_FINAL_TYPE (GinLeaderboardClient, gin_leaderboard_client, G_TYPE_OBJECT)

static guint changed_signal;

static bool
find_server (GinLeaderboardClient *self, GinAddress *server, GError **error)
{
  if (self->choice.kind == GIN_LEADERBOARD_HERE && self->hosting == NULL)
    self->hosting = gin_hosting_acquire (self->folder, GIN_DEFAULT_PORT, error);
  *server = self->hosting != NULL ? gin_hosting_get_loopback (self->hosting) : self->choice.server;
  return self->choice.kind == GIN_LEADERBOARD_SERVER || self->hosting != NULL;
}

/* The one way out to the network. It takes @request. The task does not keep @self alive. */
static void
ask (GinLeaderboardClient *self, JsonObject *request, GCancellable *cancellable,
     GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (JsonObject) owned = request;
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);
  GError *error = NULL;
  GinAddress server;

  if (self->choice.kind == GIN_LEADERBOARD_NONE)
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("You are on no leaderboard."));
  else if (find_server (self, &server, &error))
    gin_leaderboard_call (self->match_store, &server, g_steal_pointer (&owned),
                          g_steal_pointer (&task));
  else
    g_task_return_error (task, error);
}

/* The results that count and have not been sent, as GinDailyResult. */
static GArray *
list_waiting (GinLeaderboardClient *self)
{
  g_autoptr (GArray) results = gin_daily_results_read (self->match_store);
  g_autofree char *note = gin_match_store_get_note (self->match_store, SENT_NOTE);
  g_auto (GStrv) days = g_strsplit (note != NULL ? note : "", " ", -1);
  g_autoptr (GHashTable) sent = g_hash_table_new (g_str_hash, g_str_equal);
  GArray *waiting = g_array_new (FALSE, FALSE, sizeof (GinDailyResult));

  for (char **day = days; *day != NULL; day++)
    g_hash_table_add (sent, *day);
  for (guint i = 0; i < results->len; i++)
    {
      const GinDailyResult *day = &g_array_index (results, GinDailyResult, i);

      if (day->state == GIN_DAILY_PLAYED
          && !g_hash_table_contains (sent, gin_day_format (day->day).text))
        g_array_append_vals (waiting, day, 1);
    }
  return waiting;
}

int
gin_leaderboard_client_count_waiting (GinLeaderboardClient *self)
{
  g_return_val_if_fail (GIN_IS_LEADERBOARD_CLIENT (self), 0);

  g_autoptr (GArray) waiting =
      self->choice.kind != GIN_LEADERBOARD_NONE ? list_waiting (self) : NULL;

  return waiting != NULL ? (int) waiting->len : 0;
}

static bool
mark_sent (GinLeaderboardClient *self, GinDay day)
{
  g_autofree char *before = gin_match_store_get_note (self->match_store, SENT_NOTE);
  g_autofree char *after = g_strjoin (" ", gin_day_format (day).text, before, NULL);

  return gin_match_store_set_note (self->match_store, SENT_NOTE, after);
}

static void
run (gpointer self)
{
  gin_leaderboard_client_send (self);
}

static bool send_next (GinLeaderboardClient *self);

static void
on_sent (GObject *source, GAsyncResult *result, gpointer data)
{
  GinLeaderboardClient *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) answer = g_task_propagate_pointer (G_TASK (result), &error);

  if (!gin_background_job_end_call (&self->sending, error))
    return;
  if (error != NULL)
    {
      g_free (self->last_error);
      self->last_error = g_strdup (error->message);
    }
  /* Moves that do not replay never will, and must not hold up the other days. */
  if ((answer == NULL && !g_error_matches (error, GIN_NET_ERROR, GIN_NET_ERROR_ILLEGAL))
      || !mark_sent (self, self->day))
    gin_background_job_retry (&self->sending);
  else if (send_next (self))
    return;
  g_signal_emit (self, changed_signal, 0);
}

static bool
send_day (GinLeaderboardClient *self, const GinDailyResult *day)
{
  g_auto (GinSave) save = { 0 };
  g_autoptr (GinRecord) record = gin_match_store_get (self->match_store, &day->attempt, &save)
                                     ? gin_save_read_record (&save)
                                     : NULL;
  GinAddress server;

  if (record == NULL)
    return false;

  JsonObject *request = gin_ranking_submission (day->day, GIN_DAILY_BOT_VERSION, record);

  json_object_set_string_member (request, "name", self->choice.name.text);
  if (find_server (self, &server, NULL))
    json_object_set_string_member (
        request, "attempt", gin_leaderboard_token_name_attempt (&day->attempt, &server).text);
  self->day = day->day;
  ask (self, request, gin_background_job_begin_call (&self->sending), on_sent, self);
  return true;
}

static bool
send_next (GinLeaderboardClient *self)
{
  g_autoptr (GArray) waiting = list_waiting (self);

  for (guint i = 0; i < waiting->len; i++)
    if (send_day (self, &g_array_index (waiting, GinDailyResult, i)))
      return true;
  return false;
}

static void
stop_sending (GinLeaderboardClient *self)
{
  gin_background_job_stop (&self->sending);
  g_clear_pointer (&self->last_error, g_free);
}

void
gin_leaderboard_client_send (GinLeaderboardClient *self)
{
  g_return_if_fail (GIN_IS_LEADERBOARD_CLIENT (self));

  if (self->choice.kind == GIN_LEADERBOARD_NONE || gin_background_job_is_busy (&self->sending)
      || self->withdrawing)
    return;
  stop_sending (self);
  send_next (self);
}

const char *
gin_leaderboard_client_get_error (GinLeaderboardClient *self)
{
  g_return_val_if_fail (GIN_IS_LEADERBOARD_CLIENT (self), NULL);

  return self->last_error;
}

static void
stop_exchanging (GinLeaderboardClient *self)
{
  g_cancellable_cancel (self->exchanging);
  g_clear_object (&self->exchanging);
}

/* A board that cannot be hosted says why when it is next asked for. */
static void
start (GinLeaderboardClient *self)
{
  GinAddress server;
  GinSeed former;

  find_server (self, &server, NULL);
  gin_leaderboard_client_send (self);
  stop_exchanging (self);
  /* Until it is exchanged, a former token may still let another board in. */
  if (!gin_background_job_is_busy (&self->sending)
      && gin_leaderboard_token_peek_former (self->match_store, &former))
    {
      self->exchanging = g_cancellable_new ();
      ask (self, gin_ranking_request (GIN_PERIOD_DAY, 0), self->exchanging, NULL, NULL);
    }
}

static char *
write_choice (const GinLeaderboardChoice *choice)
{
  g_autofree char *server =
      choice->kind == GIN_LEADERBOARD_SERVER ? gin_address_format (&choice->server) : g_strdup ("");

  return g_strjoin ("\n", kind_names[choice->kind], server, choice->name.text, NULL);
}

static GinLeaderboardChoice
read_choice (const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text != NULL ? text : "", "\n", -1);
  GinLeaderboardChoice choice = { GIN_LEADERBOARD_NONE };

  if (g_strv_length (lines) < 3 || !gin_text_is_safe (lines[2], GIN_MAX_NAME_CHARS))
    return choice;
  g_strlcpy (choice.name.text, lines[2], sizeof choice.name.text);
  if (g_str_equal (lines[0], kind_names[GIN_LEADERBOARD_HERE]))
    choice.kind = GIN_LEADERBOARD_HERE;
  else if (g_str_equal (lines[0], kind_names[GIN_LEADERBOARD_SERVER])
           && gin_address_parse (lines[1], &choice.server) == GIN_NET_ERROR_NONE)
    choice.kind = GIN_LEADERBOARD_SERVER;
  return choice;
}

const GinLeaderboardChoice *
gin_leaderboard_client_get_choice (GinLeaderboardClient *self)
{
  g_return_val_if_fail (GIN_IS_LEADERBOARD_CLIENT (self), NULL);

  return &self->choice;
}

static bool
is_same_board (const GinLeaderboardChoice *a, const GinLeaderboardChoice *b)
{
  g_autofree char *first = gin_address_identity (&a->server);
  g_autofree char *second = gin_address_identity (&b->server);

  return a->kind == b->kind && (a->kind != GIN_LEADERBOARD_SERVER || g_str_equal (first, second));
}

/* Whether @next is the chosen board with a certificate that it did not have. */
static bool
adopt_certificate (const GinLeaderboardClient *self, GinLeaderboardChoice *next)
{
  return self->choice.kind == GIN_LEADERBOARD_SERVER && next->kind == GIN_LEADERBOARD_SERVER
         && gin_address_succeeds (&next->server, &self->choice.server);
}

bool
gin_leaderboard_client_would_leave (GinLeaderboardClient *self, const GinLeaderboardChoice *choice)
{
  g_return_val_if_fail (GIN_IS_LEADERBOARD_CLIENT (self), false);

  GinLeaderboardChoice next = *choice;

  return self->choice.kind != GIN_LEADERBOARD_NONE && !is_same_board (&self->choice, &next)
         && !adopt_certificate (self, &next);
}

/* Everything is sent afresh. A server that has a result already keeps it, and takes the name. */
void
gin_leaderboard_client_choose (GinLeaderboardClient *self, const GinLeaderboardChoice *choice)
{
  g_return_if_fail (GIN_IS_LEADERBOARD_CLIENT (self));

  GinLeaderboardChoice next = *choice;

  stop_sending (self);
  if (adopt_certificate (self, &next))
    gin_leaderboard_token_retire (self->match_store, &self->choice.server);
  else if (!is_same_board (&self->choice, &next))
    gin_leaderboard_token_clear_former (self->match_store);

  g_autofree char *text = write_choice (&next);

  self->choice = next;
  if (next.kind != GIN_LEADERBOARD_HERE)
    g_clear_object (&self->hosting);
  gin_match_store_set_note (self->match_store, SENT_NOTE, NULL);
  gin_match_store_set_note (self->match_store, CHOICE_NOTE, text);
  start (self);
  g_signal_emit (self, changed_signal, 0);
}

bool
gin_leaderboard_client_get_hosted_address (GinLeaderboardClient *self, GinAddress *address)
{
  g_return_val_if_fail (GIN_IS_LEADERBOARD_CLIENT (self), false);

  if (self->hosting != NULL)
    *address = gin_hosting_get_address (self->hosting);
  return self->hosting != NULL;
}

void
gin_leaderboard_client_fetch_async (GinLeaderboardClient *self, GinPeriod period, GinDay day,
                                    GCancellable *cancellable, GAsyncReadyCallback callback,
                                    gpointer data)
{
  g_return_if_fail (GIN_IS_LEADERBOARD_CLIENT (self));

  ask (self, gin_ranking_request (period, day), cancellable, callback, data);
}

bool
gin_leaderboard_client_fetch_finish (GAsyncResult *result, GinRanking *ranking, GError **error)
{
  g_autoptr (JsonObject) answer = g_task_propagate_pointer (G_TASK (result), error);

  if (answer == NULL || gin_ranking_read (answer, ranking))
    return answer != NULL;
  g_set_error_literal (error, GIN_NET_ERROR, GIN_NET_ERROR_NONSENSE,
                       _ ("The server sent a leaderboard that cannot be right. Tell its owner."));
  return false;
}

static void
on_withdrawn (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GinLeaderboardClient *self = g_task_get_source_object (task);
  GError *error = NULL;
  g_autoptr (JsonObject) answer = g_task_propagate_pointer (G_TASK (result), &error);

  self->withdrawing = false;
  if (answer == NULL)
    {
      g_task_return_error (task, error);
      return;
    }
  gin_leaderboard_client_choose (self, g_task_get_task_data (task));
  g_task_return_boolean (task, TRUE);
}

/* It is seen through even if whoever asked stops waiting. */
void
gin_leaderboard_client_withdraw_async (GinLeaderboardClient *self, const GinLeaderboardChoice *next,
                                       GCancellable *cancellable, GAsyncReadyCallback callback,
                                       gpointer data)
{
  g_return_if_fail (GIN_IS_LEADERBOARD_CLIENT (self));

  GTask *task = g_task_new (self, cancellable, callback, data);

  g_task_set_task_data (task, g_memdup2 (next, sizeof *next), g_free);
  stop_sending (self);
  self->withdrawing = true;
  ask (self, gin_json_message ("forget"), NULL, on_withdrawn, task);
}

bool
gin_leaderboard_client_withdraw_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

static void
finalize (GObject *object)
{
  GinLeaderboardClient *self = GIN_LEADERBOARD_CLIENT (object);

  stop_sending (self);
  stop_exchanging (self);
  g_clear_object (&self->hosting);
  g_object_unref (self->match_store);
  g_free (self->folder);
  G_OBJECT_CLASS (gin_leaderboard_client_parent_class)->finalize (object);
}

static void
gin_leaderboard_client_class_init (GinLeaderboardClientClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  changed_signal = GIN_SIGNAL (klass, "changed", 0);
}

static void
gin_leaderboard_client_init (GinLeaderboardClient *self)
{
  self->sending = (GinBackgroundJob){ run, self, RETRY_MS };
}

GinLeaderboardClient *
gin_leaderboard_client_new (GinMatchStore *store, const char *folder)
{
  g_return_val_if_fail (GIN_IS_MATCH_STORE (store), NULL);

  GinLeaderboardClient *self = g_object_new (GIN_TYPE_LEADERBOARD_CLIENT, NULL);
  g_autofree char *choice = gin_match_store_get_note (store, CHOICE_NOTE);

  self->match_store = g_object_ref (store);
  self->folder = g_strdup (folder);
  self->choice = read_choice (choice);
  g_signal_connect_object (store, "finished", G_CALLBACK (gin_leaderboard_client_send), self,
                           G_CONNECT_SWAPPED);
  start (self);
  return self;
}
