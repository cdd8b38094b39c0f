#include "model/history/gin-sync-text.h"

#include "model/online/gin-invitation-text.h"
#include "model/online/gin-online-text.h"
#include "net/protocol/gin-sync-protocol.h"
#include "util/gin-i18n.h"

GPtrArray *
gin_sync_about_rows (void)
{
  GPtrArray *rows = gin_rows_new ();

  gin_rows_add (rows, GIN_ROW_PLAIN,
                g_strdup (_ ("Make a key on one device and enter it on the others. Their finished "
                             "matches then merge through a server that you choose.")));
  gin_rows_add (
      rows, GIN_ROW_NOTE,
      g_strdup (_ ("They are encrypted on this device, so the server’s owner sees only when each "
                   "ended and how long it is. There is no e-mail address or password.")));
  return rows;
}

GPtrArray *
gin_account_rows (const GinAccount *account)
{
  GPtrArray *rows = gin_rows_new ();
  const GinAddress typed = gin_address_shorten (&account->server);
  g_autofree char *server = gin_address_format (&typed);
  g_autofree char *key = gin_sync_key_format (&account->key);
  /* Translators: the secret key for syncing, not one on the keyboard. */
  GinRow *row = gin_row_take (g_strdup_printf (_ ("Key: %s. Enter copies it."), key));

  gin_rows_add (rows, GIN_ROW_PLAIN,
                g_strdup_printf (_ ("On your other devices, enter the server %s and this key. Keep "
                                    "it secret: it lets anyone read, add to or delete the server’s "
                                    "copy."),
                                 server));
  gin_row_set_title (row, key);
  gin_row_set_style (row, GIN_ROW_LINK);
  g_ptr_array_add (rows, row);
  for (int i = 0; i < GIN_SYNC_KEY_LENGTH; i += GIN_CODE_GROUP)
    {
      g_autofree char *words = gin_spell (account->key.text + i, GIN_CODE_GROUP);

      gin_rows_add (rows, GIN_ROW_NOTE,
                    g_strdup_printf (_ ("Group %d: %s."), i / GIN_CODE_GROUP + 1, words));
    }
  return rows;
}

const char *
gin_sync_key_describe_error (GinNetError net_error)
{
  return net_error == GIN_NET_ERROR_MISTYPED_CODE
             ? _ ("The key has a mistake in it. Check each letter and digit.")
             : _ ("A key has 28 letters and digits. Check that you have all of it and nothing "
                  "more.");
}

static void
add_sentence (GString *text, char *sentence)
{
  g_string_append_printf (text, " %s", sentence);
  g_free (sentence);
}

char *
gin_sync_describe_merge (const GinSyncMergeCounts *counts)
{
  const guint sent = (guint) counts->sent;
  const guint received = (guint) counts->received;
  const guint skipped = (guint) counts->skipped;
  GString *text = g_string_new (_ ("Syncing is on, and up to date."));

  if (sent > 0)
    add_sentence (text,
                  g_strdup_printf (ngettext ("Sent %u match.", "Sent %u matches.", sent), sent));
  if (received > 0)
    add_sentence (
        text, g_strdup_printf (ngettext ("Received %u match.", "Received %u matches.", received),
                               received));
  if (skipped > 0)
    add_sentence (
        text,
        g_strdup_printf (
            ngettext (
                "%u match was left out: it is damaged or too long, or needs a later version.",
                "%u matches were left out: they are damaged or too long, or need a later version.",
                skipped),
            skipped));
  return g_string_free (text, FALSE);
}

bool
gin_sync_error_is (const GError *error, const char *code)
{
  return error != NULL && g_error_matches (error, GIN_NET_ERROR, GIN_N_SERVER_ERRORS)
         && g_str_equal (error->message, code);
}

static char *
describe_cause (const GError *error, const GinAddress *server)
{
  const GinNetError net_error = error != NULL && error->domain == GIN_NET_ERROR
                                    ? (GinNetError) error->code
                                    : GIN_NET_ERROR_NONSENSE;

  if (gin_sync_error_is (error, GIN_VAULT_FULL))
    return g_strdup (_ ("The server has no room for more matches. Tell its owner."));
  if (net_error == GIN_NET_ERROR_STALE)
    return g_strdup (_ ("Another device was syncing at the same moment."));
  return gin_net_error_describe (net_error, server);
}

char *
gin_sync_describe_error (const GError *error, const GinAddress *server, bool on)
{
  if (gin_sync_error_is (error, GIN_NO_SUCH_VAULT))
    return g_strdup (on ? _ ("The server no longer knows this key; its copy may have been deleted "
                             "from another device. Your matches are safe here. To sync again, stop "
                             "syncing and make a new key.")
                        : _ ("That server does not know this key. Check the address against the "
                             "one that your other device shows."));

  g_autofree char *cause = describe_cause (error, server);

  /* Translators: %s is a sentence about what went wrong. */
  return on ? g_strdup_printf (_ ("%s Your matches are safe here, and will be synced later."),
                               cause)
            : g_steal_pointer (&cause);
}

char *
gin_sync_describe_failure (const char *last_error)
{
  return g_strstrip (g_strdup_printf (_ ("This device cannot use its file of matches. %s"),
                                      last_error != NULL ? last_error : ""));
}
