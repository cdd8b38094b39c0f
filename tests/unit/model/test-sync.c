/* Two devices and the real server, on loopback. */
#include "model/history/gin-sync.h"
#include "server/gin-server.h"
#include "support/gin-test-saves.h"
#include "util/gin-seeds.h"

typedef struct
{
  GinMatchStore *stores[2];
  GinSync *syncs[2];
  char *folder;
  GinAddress address;
  GinServer *server;
} Fixture;

#define wait_for_status(sync, text)                                                                \
  gin_test_wait_until (strstr (gin_sync_get_status (sync), text) != NULL)

static void
start_server (Fixture *f)
{
  f->server = gin_server_start (
      &(GinServerConfig){ f->address.host, f->address.port, f->folder, "server.db", NULL, 1 },
      NULL);
  f->address.port = gin_server_get_port (f->server);
}

static void
set_up (Fixture *f, gconstpointer data)
{
  f->folder = g_build_filename (gin_test_folder (), "server", NULL);
  f->address = (GinAddress){ "127.0.0.1" };
  start_server (f);
  for (int i = 0; i < 2; i++)
    {
      f->stores[i] = gin_test_match_store (i == 0 ? "desk" : "lap");
      f->syncs[i] = gin_sync_new (f->stores[i]);
      gin_test_store (f->stores[i], gin_test_save_record (GIN_TEST_WIN, i));
    }
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  for (int i = 0; i < 2; i++)
    {
      g_object_unref (f->syncs[i]);
      g_object_unref (f->stores[i]);
    }
  g_clear_pointer (&f->server, gin_server_stop);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  g_free (f->folder);
}

static void
pair (Fixture *f)
{
  gin_sync_create (f->syncs[0], &f->address);
  wait_for_status (f->syncs[0], "up to date. Sent 1 match.");
  gin_sync_join (f->syncs[1], gin_sync_get_account (f->syncs[0]));
  wait_for_status (f->syncs[1], "up to date. Sent 1 match. Received 1 match.");
}

static void
restart_device (Fixture *f, int device)
{
  g_object_unref (f->syncs[device]);
  f->syncs[device] = gin_sync_new (f->stores[device]);
}

static const char *
device_folder (const char *name)
{
  g_autofree char *folder = g_build_filename (gin_test_folder (), name, NULL);

  return gin_test_keep (folder);
}

static void
test_merges_by_itself (Fixture *f, gconstpointer data)
{
  pair (f);
  gin_test_store (f->stores[1], gin_test_save_record (GIN_TEST_LOSS, 2));
  gin_test_wait_until (gin_sync_is_busy (f->syncs[1]));
  wait_for_status (f->syncs[1], "Sent 1 match.");
  restart_device (f, 0);
  wait_for_status (f->syncs[0], "Received 2 matches.");
  g_assert_cmpstr (gin_test_match_store_text (f->stores[0]), ==,
                   gin_test_match_store_text (f->stores[1]));
}

static void
test_both_play_while_the_server_is_away (Fixture *f, gconstpointer data)
{
  pair (f);
  g_clear_pointer (&f->server, gin_server_stop);
  for (int i = 0; i < 2; i++)
    gin_test_store (f->stores[i], gin_test_save_record (GIN_TEST_LOSS, 2 + i));
  for (int i = 0; i < 2; i++)
    {
      wait_for_status (f->syncs[i], "Nothing answers at 127.0.0.1:");
      gin_assert_contains (gin_sync_get_status (f->syncs[i]), "will be synced later");
    }
  gin_sync_erase (f->syncs[0]);
  wait_for_status (f->syncs[0], "may not have been deleted");
  start_server (f);
  for (int round = 0; round < 2; round++)
    {
      gin_sync_run (f->syncs[0]);
      gin_sync_run (f->syncs[1]);
      wait_for_status (f->syncs[0], "up to date");
      wait_for_status (f->syncs[1], "up to date");
    }
  g_assert_cmpint (gin_match_store_count (f->stores[0], GIN_MATCHES_FINISHED), ==, 4);
  g_assert_cmpstr (gin_test_match_store_text (f->stores[0]), ==,
                   gin_test_match_store_text (f->stores[1]));
}

static void
test_erasing (Fixture *f, gconstpointer data)
{
  g_auto (GinSave) match = gin_test_save_record (GIN_TEST_WIN, 0);

  pair (f);

  const GinSyncKey key = gin_sync_get_account (f->syncs[0])->key;
  const GinSeed token = gin_sync_key_access (&key, &f->address).token;
  const GinSeed hash = gin_seed_hash (&token, 1);

  g_assert_true (gin_test_files_hold (f->folder, match.info.id.text));
  g_assert_true (gin_test_files_hold (f->folder, gin_seed_to_hex (&hash).text));
  g_assert_false (gin_test_files_hold (f->folder, gin_seed_to_hex (&token).text)
                  || gin_test_files_hold (f->folder, key.text));
  gin_sync_erase (f->syncs[0]);
  wait_for_status (f->syncs[0], "The server has deleted your matches");
  g_assert_null (gin_sync_get_account (f->syncs[0]));
  g_assert_false (gin_test_files_hold (device_folder ("desk"), key.text));

  /* The other device must not put them back. */
  gin_sync_run (f->syncs[1]);
  wait_for_status (f->syncs[1], "no longer knows this key");
  g_assert_false (gin_test_files_hold (f->folder, match.info.id.text));
  g_assert_false (gin_test_files_hold (f->folder, gin_seed_to_hex (&hash).text));
  g_assert_cmpint (gin_match_store_count (f->stores[1], GIN_MATCHES_FINISHED), ==, 2);
}

static void
test_off_until_a_key_works (Fixture *f, gconstpointer data)
{
  gin_sync_run (f->syncs[0]);
  g_assert_false (gin_sync_is_busy (f->syncs[0]));
  gin_sync_join (f->syncs[0], &(GinAccount){ f->address, gin_sync_key_new () });
  wait_for_status (f->syncs[0], "does not know this key");
  g_assert_null (gin_sync_get_account (f->syncs[0]));

  pair (f);
  gin_sync_run (f->syncs[0]);
  gin_sync_stop (f->syncs[0]);
  g_assert_false (gin_sync_is_busy (f->syncs[0]));
  restart_device (f, 0);
  g_assert_null (gin_sync_get_account (f->syncs[0]));
  gin_sync_run (f->syncs[1]);
  wait_for_status (f->syncs[1], "up to date");
  g_assert_cmpint (gin_match_store_count (f->stores[0], GIN_MATCHES_FINISHED), ==, 1);
}

static void
test_a_token_opens_a_vault_on_one_server_only (void)
{
  const GinSyncKey key = gin_sync_key_new ();
  static const char *const servers[] = { "a.test",
                                         "b.test",
                                         "a.test:444",
                                         "ws://a.test:443",
                                         "a.test:443/key/0123456789AB",
                                         "a.test:443/key/0123456789AC" };
  GinSeed tokens[G_N_ELEMENTS (servers) + 1] = { gin_sync_key_access_unencrypted (&key).token };
  GinAddress server;

  for (size_t i = 0; i < G_N_ELEMENTS (servers); i++)
    {
      g_assert_cmpint (gin_address_parse (servers[i], &server), ==, GIN_NET_ERROR_NONE);
      tokens[i + 1] = gin_sync_key_access (&key, &server).token;
      for (size_t j = 0; j <= i; j++)
        g_assert_false (gin_seed_equal (&tokens[j], &tokens[i + 1]));
    }

  /* A friend's computer stays the same server wherever it moves. */
  gin_address_parse ("10.0.0.9:5/key/0123456789ACDEFGHJKMNPQRSTVWXYZ0", &server);
  gin_assert_same_bytes (gin_sync_key_access (&key, &server).token.bytes,
                         tokens[G_N_ELEMENTS (servers)].bytes, GIN_SEED_SIZE);
}

/* Gives the server a vault of the first format, with one match, and returns its account. */
static GinAccount
install_unencrypted_vault (Fixture *f)
{
  gin_test_install_sample ("vaults-1.db", f->folder, "vaults.db");
  return (GinAccount){ f->address, { "TW7AQSH6HVD7KQYQ222TCEV3PVT3" } };
}

/* Makes the device one that had the @account before matches.db 2. */
static void
upgrade_device (Fixture *f, int device, const GinAccount *account)
{
  g_autofree char *name = g_strdup_printf ("upgraded-%d", device);
  g_autofree char *sql =
      g_strdup_printf ("REPLACE INTO notes VALUES ('sync-account', '%s 127.0.0.1:%d')",
                       account->key.text, account->server.port);

  g_object_unref (f->stores[device]);
  f->stores[device] = gin_test_upgrade_match_store (device_folder (name), sql);
  restart_device (f, device);
}

static bool
server_has_unencrypted_vault (const Fixture *f, const GinAccount *account)
{
  const GinSeed token = gin_sync_key_access_unencrypted (&account->key).token;
  const GinSeed hash = gin_seed_hash (&token, 1);

  return gin_test_files_hold (f->folder, gin_seed_to_hex (&hash).text);
}

static void
test_upgraded_devices_encrypt_their_vault (Fixture *f, gconstpointer data)
{
  const GinAccount account = install_unencrypted_vault (f);

  g_assert_true (server_has_unencrypted_vault (f, &account));
  for (int device = 0; device < 2; device++)
    {
      upgrade_device (f, device, &account);
      gin_sync_run (f->syncs[device]);
      wait_for_status (f->syncs[device], "up to date");
      gin_assert_contains (gin_sync_get_status (f->syncs[device]), "Received 1 match.");
      g_assert_false (server_has_unencrypted_vault (f, &account));
    }
}

static void
test_a_new_device_encrypts_the_vault_that_it_joins (Fixture *f, gconstpointer data)
{
  const GinAccount account = install_unencrypted_vault (f);

  gin_sync_join (f->syncs[0], &account);
  wait_for_status (f->syncs[0], "up to date. Sent 1 match. Received 1 match.");
  g_assert_false (server_has_unencrypted_vault (f, &account));
  gin_sync_join (f->syncs[1], &account);
  wait_for_status (f->syncs[1], "up to date. Received 1 match.");
}

static void
test_erasing_reaches_a_vault_that_is_not_yet_encrypted (Fixture *f, gconstpointer data)
{
  const GinAccount account = install_unencrypted_vault (f);

  upgrade_device (f, 0, &account);
  gin_sync_erase (f->syncs[0]);
  wait_for_status (f->syncs[0], "The server has deleted your matches");
  g_assert_false (server_has_unencrypted_vault (f, &account));

  upgrade_device (f, 1, &account);
  wait_for_status (f->syncs[1], "no longer knows this key");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/sync/merges-by-itself", Fixture, NULL, set_up, test_merges_by_itself, tear_down);
  g_test_add ("/sync/both-play-while-the-server-is-away", Fixture, NULL, set_up,
              test_both_play_while_the_server_is_away, tear_down);
  g_test_add ("/sync/erasing", Fixture, NULL, set_up, test_erasing, tear_down);
  g_test_add ("/sync/off-until-a-key-works", Fixture, NULL, set_up, test_off_until_a_key_works,
              tear_down);
  g_test_add_func ("/sync/a-token-opens-a-vault-on-one-server-only",
                   test_a_token_opens_a_vault_on_one_server_only);
  g_test_add ("/sync/upgraded-devices-encrypt-their-vault", Fixture, NULL, set_up,
              test_upgraded_devices_encrypt_their_vault, tear_down);
  g_test_add ("/sync/a-new-device-encrypts-the-vault-that-it-joins", Fixture, NULL, set_up,
              test_a_new_device_encrypts_the_vault_that_it_joins, tear_down);
  g_test_add ("/sync/erasing-reaches-a-vault-that-is-not-yet-encrypted", Fixture, NULL, set_up,
              test_erasing_reaches_a_vault_that_is_not_yet_encrypted, tear_down);
  return g_test_run ();
}
