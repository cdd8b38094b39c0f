#include "model/history/gin-sync.h"

#include "model/history/gin-sync-text.h"
#include "net/protocol/gin-sync-protocol.h"
#include "net/transport/gin-service-call.h"
#include "store/gin-vault-upgrade.h"
#include "util/gin-background-job.h"
#include "util/gin-i18n.h"
#include "util/gin-signal.h"

/* The key and the server are one note, so that a crash cannot part them. */
#define ACCOUNT_NOTE "sync-account"
/* Set while the server may still have a vault of the first format. */
#define UNENCRYPTED_NOTE "sync-unencrypted"

enum
{
  /* Out of the way of the window's first frames, and of a match's last news. */
  DELAY_MS = 1000,
  RETRY_MS = 5 * 60 * 1000
};

/* Exactly one of the last two is given. */
typedef void (*Handler) (GinSync *self, JsonObject *answer, const GError *error);

struct _GinSync
{
  GObject parent_instance;
  GinMatchStore *match_store;
  GinAccount account; /* while it is off, the one that is being tried */
  bool on;
  char *status;
  bool failed;
  GinBackgroundJob job;
  Handler handler;
  GinVaultUpgrade *upgrade;
  GinSyncMerge *merge;
  bool storing; /* so the match store's news is of our own making */
  bool again;
};

G_DEFINE_FINAL_TYPE (GinSync, gin_sync, G_TYPE_OBJECT)

static guint changed_signal;

const GinAccount *
gin_sync_get_account (GinSync *self)
{
  g_return_val_if_fail (GIN_IS_SYNC (self), NULL);

  return self->on ? &self->account : NULL;
}

const char *
gin_sync_get_status (GinSync *self)
{
  g_return_val_if_fail (GIN_IS_SYNC (self), NULL);

  return self->status;
}

bool
gin_sync_is_busy (GinSync *self)
{
  g_return_val_if_fail (GIN_IS_SYNC (self), false);

  return gin_background_job_is_busy (&self->job);
}

bool
gin_sync_has_failed (GinSync *self)
{
  g_return_val_if_fail (GIN_IS_SYNC (self), false);

  return self->failed;
}

/* Takes @status. */
static void
report (GinSync *self, char *status, bool failed)
{
  g_free (self->status);
  self->status = status;
  self->failed = failed;
  g_signal_emit (self, changed_signal, 0);
}

static void
report_match_store_error (GinSync *self)
{
  report (self, gin_sync_describe_failure (gin_match_store_get_error (self->match_store)), true);
}

static void
abandon (GinSync *self)
{
  gin_background_job_stop (&self->job);
  g_clear_pointer (&self->upgrade, gin_vault_upgrade_free);
  g_clear_pointer (&self->merge, gin_sync_merge_free);
  self->again = false;
}

static void
on_answered (GObject *source, GAsyncResult *result, gpointer sync)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) answer = gin_service_call_finish (result, &error);
  GinSync *self = sync;

  if (gin_background_job_end_call (&self->job, error))
    self->handler (self, answer, error);
}

static void
send_request (GinSync *self, JsonObject *request, Handler handler)
{

  self->handler = handler;
  gin_service_call_async (&self->account.server, GIN_VAULT_PATH, request,
                          gin_background_job_begin_call (&self->job), on_answered, self);
}

static GinVaultAccess
get_access (const GinSync *self)
{
  return gin_sync_key_access (&self->account.key, &self->account.server);
}

static void
ask_vault (GinSync *self, const char *type, bool encrypted, Handler handler)
{
  const GinVaultAccess vault =
      encrypted ? get_access (self) : gin_sync_key_access_unencrypted (&self->account.key);

  send_request (self, gin_vault_request (type, &vault), handler);
}

static void
fail (GinSync *self, const GError *error)
{
  abandon (self);
  if (self->on)
    gin_background_job_retry (&self->job);
  report (self, gin_sync_describe_error (error, &self->account.server, self->on), true);
}

static void on_merge_answer (GinSync *self, JsonObject *answer, const GError *error);

static void
continue_merge (GinSync *self)
{
  JsonObject *request = gin_sync_merge_ask (self->merge);
  const GinSyncMergeCounts counts = gin_sync_merge_get_counts (self->merge);

  if (request != NULL)
    {
      send_request (self, request, on_merge_answer);
      return;
    }
  g_clear_pointer (&self->merge, gin_sync_merge_free);
  if (self->again)
    gin_background_job_run_later (&self->job, DELAY_MS);
  report (self, gin_sync_describe_merge (&counts), counts.skipped > 0);
}

static void
on_merge_answer (GinSync *self, JsonObject *answer, const GError *error)
{
  self->storing = true;

  const GinNetError net_error =
      answer != NULL ? gin_sync_merge_follow (self->merge, answer) : GIN_NET_ERROR_NONSENSE;

  self->storing = false;
  if (net_error == GIN_NET_ERROR_NONE)
    continue_merge (self);
  else if (net_error == GIN_NET_ERROR_STORAGE)
    {
      abandon (self);
      report_match_store_error (self);
    }
  else
    fail (self, error);
}

static void
start_merge (GinSync *self)
{
  const GinVaultAccess vault = get_access (self);

  self->merge = gin_sync_merge_new (self->match_store, &vault);
  continue_merge (self);
}

static bool
has_unencrypted_vault (const GinSync *self)
{
  g_autofree char *note = gin_match_store_get_note (self->match_store, UNENCRYPTED_NOTE);

  return note != NULL;
}

/* There is no such vault once another device has upgraded it. */
static void
on_upgrade_answer (GinSync *self, JsonObject *answer, const GError *error)
{
  if (answer != NULL ? gin_vault_upgrade_follow (self->upgrade, answer) != GIN_NET_ERROR_NONE
                     : !gin_sync_error_is (error, GIN_NO_SUCH_VAULT))
    {
      fail (self, error);
      return;
    }

  JsonObject *request = answer != NULL ? gin_vault_upgrade_ask (self->upgrade) : NULL;

  if (request != NULL)
    {
      send_request (self, request, on_upgrade_answer);
      return;
    }
  g_clear_pointer (&self->upgrade, gin_vault_upgrade_free);
  gin_match_store_set_note (self->match_store, UNENCRYPTED_NOTE, NULL);
  start_merge (self);
}

static void
start_upgrade (GinSync *self)
{
  const GinVaultAccess vault = get_access (self);

  self->upgrade = gin_vault_upgrade_new (&vault);
  send_request (self, gin_vault_upgrade_ask (self->upgrade), on_upgrade_answer);
}

void
gin_sync_run (GinSync *self)
{
  g_return_if_fail (GIN_IS_SYNC (self));

  if (!self->on)
    return;
  self->again = gin_sync_is_busy (self);
  if (!self->again)
    {
      gin_background_job_stop (&self->job);
      (has_unencrypted_vault (self) ? start_upgrade : start_merge) (self);
    }
  report (self, g_strdup (_ ("Syncing…")), false);
}

static bool
is_answer (JsonObject *answer, const char *type)
{
  return answer != NULL && g_strcmp0 (gin_json_get_string (answer, "type"), type) == 0;
}

static void
turn_on (GinSync *self, bool unencrypted)
{
  g_autofree char *server = gin_address_format (&self->account.server);
  g_autofree char *note = g_strjoin (" ", self->account.key.text, server, NULL);

  self->on =
      gin_match_store_set_note (self->match_store, UNENCRYPTED_NOTE, unencrypted ? "yes" : NULL)
      && gin_match_store_set_note (self->match_store, ACCOUNT_NOTE, note);
  if (self->on)
    gin_sync_run (self);
  else
    report_match_store_error (self);
}

static void
on_unencrypted_surveyed (GinSync *self, JsonObject *answer, const GError *error)
{
  if (is_answer (answer, "shelves"))
    turn_on (self, true);
  else
    fail (self, error);
}

static void
on_first_answer (GinSync *self, JsonObject *answer, const GError *error)
{
  if (is_answer (answer, "done") || is_answer (answer, "shelves"))
    turn_on (self, false);
  else if (gin_sync_error_is (error, GIN_NO_SUCH_VAULT))
    ask_vault (self, "survey", false, on_unencrypted_surveyed);
  else
    fail (self, error);
}

static void
try_account (GinSync *self, const GinAccount *account, const char *type)
{
  g_return_if_fail (!self->on);

  abandon (self);
  self->account = *account;
  ask_vault (self, type, true, on_first_answer);
  report (self, g_strdup (_ ("Connecting…")), false);
}

void
gin_sync_create (GinSync *self, const GinAddress *server)
{
  g_return_if_fail (GIN_IS_SYNC (self));

  try_account (self, &(GinAccount){ *server, gin_sync_key_new () }, "open");
}

void
gin_sync_join (GinSync *self, const GinAccount *account)
{
  g_return_if_fail (GIN_IS_SYNC (self));

  try_account (self, account, "survey");
}

static void
turn_off (GinSync *self, const char *status)
{
  abandon (self);
  self->on = !gin_match_store_set_note (self->match_store, ACCOUNT_NOTE, NULL);
  gin_database_empty_log (gin_match_store_get_database (self->match_store));
  if (self->on)
    report_match_store_error (self);
  else
    report (self, g_strdup (status), false);
}

void
gin_sync_stop (GinSync *self)
{
  g_return_if_fail (GIN_IS_SYNC (self));

  turn_off (self, _ ("Syncing is off. Nothing is sent."));
}

static bool
is_erased (JsonObject *answer, const GError *error)
{
  return is_answer (answer, "done") || gin_sync_error_is (error, GIN_NO_SUCH_VAULT);
}

static void
on_erased (GinSync *self, JsonObject *answer, const GError *error)
{
  if (is_erased (answer, error))
    {
      turn_off (self, _ ("The server has deleted your matches, and syncing is off."));
      return;
    }

  g_autofree char *cause = gin_sync_describe_error (error, &self->account.server, false);

  report (self, g_strdup_printf (_ ("The server’s copy may not have been deleted. %s"), cause),
          true);
}

static void
on_unencrypted_erased (GinSync *self, JsonObject *answer, const GError *error)
{
  if (is_erased (answer, error))
    ask_vault (self, "erase", true, on_erased);
  else
    on_erased (self, answer, error);
}

void
gin_sync_erase (GinSync *self)
{
  g_return_if_fail (GIN_IS_SYNC (self));

  if (!self->on)
    return;
  abandon (self);
  if (has_unencrypted_vault (self))
    ask_vault (self, "erase", false, on_unencrypted_erased);
  else
    ask_vault (self, "erase", true, on_erased);
  report (self, g_strdup (_ ("Deleting…")), false);
}

static void
run (gpointer self)
{
  gin_sync_run (self);
}

static void
on_matches_changed (GinSync *self)
{
  if (self->on && !self->storing)
    gin_background_job_run_later (&self->job, DELAY_MS);
}

static void
dispose (GObject *object)
{
  GinSync *self = GIN_SYNC (object);

  abandon (self);
  g_clear_object (&self->match_store);
  g_clear_pointer (&self->status, g_free);
  G_OBJECT_CLASS (gin_sync_parent_class)->dispose (object);
}

static void
gin_sync_class_init (GinSyncClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = dispose;
  changed_signal = GIN_SIGNAL (klass, "changed", 0);
}

static void
gin_sync_init (GinSync *self)
{
  self->job = (GinBackgroundJob){ run, self, RETRY_MS };
}

bool
gin_account_read (GinMatchStore *store, GinAccount *account)
{
  g_return_val_if_fail (GIN_IS_MATCH_STORE (store), false);

  g_autofree char *note = gin_match_store_get_note (store, ACCOUNT_NOTE);
  g_auto (GStrv) words = g_strsplit (note != NULL ? note : "", " ", 2);

  return g_strv_length (words) == 2
         && gin_sync_key_parse (words[0], &account->key) == GIN_NET_ERROR_NONE
         && gin_address_parse (words[1], &account->server) == GIN_NET_ERROR_NONE;
}

GinSync *
gin_sync_new (GinMatchStore *store)
{
  g_return_val_if_fail (GIN_IS_MATCH_STORE (store), NULL);

  GinSync *self = g_object_new (GIN_TYPE_SYNC, NULL);

  self->match_store = g_object_ref (store);
  self->on = gin_account_read (store, &self->account);
  self->status =
      g_strdup (self->on ? _ ("Syncing is on.") : _ ("Syncing is off. Nothing is sent."));
  g_signal_connect_object (store, "finished", G_CALLBACK (on_matches_changed), self,
                           G_CONNECT_SWAPPED);
  if (self->on)
    gin_background_job_run_later (&self->job, DELAY_MS);
  return self;
}
