/* Two devices and the real server, on loopback. */
#include "model/gin-sync.h"
#include "net/gin-seeds.h"
#include "server/gin-server.h"
#include "support/gin-test-saves.h"

typedef struct
{
  GinArchive *archives[2];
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
      f->archives[i] = gin_test_archive (i == 0 ? "desk" : "lap");
      f->syncs[i] = gin_sync_new (f->archives[i]);
      gin_test_store (f->archives[i], gin_test_save_record (GIN_TEST_WIN, i));
    }
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  for (int i = 0; i < 2; i++)
    {
      g_object_unref (f->syncs[i]);
      g_object_unref (f->archives[i]);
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
  f->syncs[device] = gin_sync_new (f->archives[device]);
}

static bool
server_holds (const Fixture *f, const char *text)
{
  g_autoptr (GDir) folder = g_dir_open (f->folder, 0, NULL);

  for (const char *name = NULL; (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *path = g_build_filename (f->folder, name, NULL);
      g_autofree char *bytes = NULL;
      gsize length = 0;

      g_assert_true (g_file_get_contents (path, &bytes, &length, NULL));
      for (gsize i = 0; i < length; i++)
        if (strncmp (bytes + i, text, strlen (text)) == 0)
          return true;
    }
  return false;
}

static void
test_merges_by_itself (Fixture *f, gconstpointer data)
{
  pair (f);
  gin_test_store (f->archives[1], gin_test_save_record (GIN_TEST_LOSS, 2));
  gin_test_wait_until (gin_sync_is_busy (f->syncs[1]));
  wait_for_status (f->syncs[1], "Sent 1 match.");
  restart_device (f, 0);
  wait_for_status (f->syncs[0], "Received 2 matches.");
  g_assert_cmpstr (gin_test_archive_text (f->archives[0]), ==,
                   gin_test_archive_text (f->archives[1]));
}

static void
test_both_play_while_the_server_is_away (Fixture *f, gconstpointer data)
{
  pair (f);
  g_clear_pointer (&f->server, gin_server_stop);
  for (int i = 0; i < 2; i++)
    gin_test_store (f->archives[i], gin_test_save_record (GIN_TEST_LOSS, 2 + i));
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
  g_assert_cmpint (gin_archive_count (f->archives[0], true), ==, 4);
  g_assert_cmpstr (gin_test_archive_text (f->archives[0]), ==,
                   gin_test_archive_text (f->archives[1]));
}

static void
test_erasing (Fixture *f, gconstpointer data)
{
  g_auto (GinSave) match = gin_test_save_record (GIN_TEST_WIN, 0);

  pair (f);

  const GinSyncKey key = gin_sync_get_account (f->syncs[0])->key;
  const GinSeed token = gin_sync_key_token (&key);
  const GinSeed hash = gin_seed_hash (&token, 1);

  g_assert_true (server_holds (f, match.info.id.text));
  g_assert_true (server_holds (f, gin_seed_to_hex (&hash).text));
  g_assert_false (server_holds (f, gin_seed_to_hex (&token).text) || server_holds (f, key.text));
  gin_sync_erase (f->syncs[0]);
  wait_for_status (f->syncs[0], "The server has deleted your matches");
  g_assert_null (gin_sync_get_account (f->syncs[0]));

  /* The other device must not put them back. */
  gin_sync_run (f->syncs[1]);
  wait_for_status (f->syncs[1], "no longer knows this key");
  g_assert_false (server_holds (f, match.info.id.text));
  g_assert_false (server_holds (f, gin_seed_to_hex (&hash).text));
  g_assert_cmpint (gin_archive_count (f->archives[1], true), ==, 2);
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
  g_assert_cmpint (gin_archive_count (f->archives[0], true), ==, 1);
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
  return g_test_run ();
}
