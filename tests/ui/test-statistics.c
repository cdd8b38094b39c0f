/* The Statistics dialog, and syncing from it with a second device that has no window. */
#include "model/history/gin-sync.h"
#include "server/gin-server.h"
#include "support/gin-test-saves.h"
#include "support/gin-test-window.h"

typedef struct
{
  GinTestWindow own;
  GinMatchStore *match_store;
} Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  gin_test_window_open (&f->own);
  gin_test_window_play (&f->own, GIN_TEST_START);
  f->match_store = f->own.services->match_store;
  for (int i = 0; i < 3; i++)
    gin_test_store (f->match_store,
                    gin_test_save_record (i == 0 ? GIN_TEST_LOSS : GIN_TEST_WIN, i));
  gin_test_press (&f->own, "ctrl+t");
  gin_test_wait_for ("You won 2 of 3 matches.");
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  gin_test_window_close (&f->own);
}

static bool
has_focus (const char *text)
{
  return gtk_widget_is_focus (gin_test_wait_for (text));
}

static void
test_choosing_and_deleting (Fixture *f, gconstpointer data)
{
  g_assert_true (has_focus ("You won 2 of 3 matches."));
  gin_test_press (&f->own, "Down End Down");
  g_assert_true (has_focus ("No match has been rated yet."));
  gin_test_press (&f->own, "Down");
  g_assert_true (has_focus ("You won 2 of the last 3 matches."));
  gin_test_click (&f->own, "Friends online");
  gin_test_wait_for ("No finished matches yet.");
  gin_test_click (&f->own, "Medium bot");
  gin_test_wait_for ("Current streak: 2 wins.");

  gin_test_click (&f->own, "_Delete Statistics…");
  gin_test_wait_for ("Delete All Statistics?");
  gin_test_press (&f->own, "Escape");
  gin_test_wait_until (gin_test_find ("Delete All Statistics?") == NULL);
  g_assert_cmpint (gin_match_store_count (f->match_store, GIN_MATCHES_FINISHED), ==, 3);
  gin_test_click (&f->own, "_Delete Statistics…");
  gin_test_wait_for ("Delete All Statistics?");
  gin_test_click (&f->own, "_Delete");
  gin_test_wait_for ("No finished matches yet.");
  g_assert_cmpint (gin_match_store_count (f->match_store, GIN_MATCHES_FINISHED), ==, 0);
}

static void
test_entering_a_key (Fixture *f, gconstpointer data)
{
  g_autoptr (GinServer) server = gin_server_start (
      &(GinServerConfig){ "127.0.0.1", 0, gin_saved_seats_get_folder (f->own.services->saved_seats),
                          "server.db", NULL, 1 },
      NULL);
  const GinAddress address = { "127.0.0.1", gin_server_get_port (server) };
  g_autofree char *address_text = gin_address_format (&address);
  g_autoptr (GinMatchStore) other = gin_test_match_store ("other");
  g_autoptr (GinSync) sync = gin_sync_new (other);

  gin_test_store (other, gin_test_save_record (GIN_TEST_WIN, 7));
  gin_sync_create (sync, &address);
  gin_test_wait_until (!gin_sync_is_busy (sync));

  g_autofree char *key = g_ascii_strdown (gin_sync_get_account (sync)->key.text, -1);
  g_autofree char *type_start = g_strdup_printf ("type %.27s", key);
  g_autofree char *type_end = g_strdup_printf ("type %s", key + 27);

  g_settings_set_string (f->own.settings, "server", address_text);
  gin_test_click (&f->own, "_Sync Across Devices…");
  gin_test_wait_for ("Syncing is off. Nothing is sent.");
  gin_test_press (&f->own, "Tab Tab Tab Tab");
  gin_test_xdotool (&f->own, type_start);
  gin_test_press (&f->own, "Return");
  gin_test_wait_for ("A key has 28 letters and digits.");
  gin_test_press (&f->own, "End");
  gin_test_xdotool (&f->own, type_end);
  gin_test_press (&f->own, "Return");
  g_assert_true (has_focus ("Syncing is on, and up to date. Sent 3 matches. Received 1 match."));
  gin_test_wait_for ("You won 3 of 4 matches.");

  gin_test_click (&f->own, "_Delete from the Server…");
  gin_test_wait_for ("Delete What the Server Holds?");
  gin_test_click (&f->own, "_Delete");
  gin_test_wait_for ("The server has deleted your matches");
  gin_test_click (&f->own, "_Make a New Key");
  gin_test_wait_for ("Syncing is on, and up to date. Sent 4 matches.");
  gin_test_wait_for ("Group 7: ");
  gin_test_click (&f->own, "_Stop Syncing…");
  gin_test_wait_for ("Stop Syncing?");
  gin_test_click (&f->own, "_Stop");
  gin_test_wait_until (gin_test_find ("Stop Syncing?") == NULL);
  g_assert_true (has_focus ("Syncing is off. Nothing is sent."));
}

int
main (int argc, char **argv)
{
  gin_test_window_init (&argc, &argv);
  g_test_add ("/statistics/choosing-and-deleting", Fixture, NULL, set_up,
              test_choosing_and_deleting, tear_down);
  g_test_add ("/statistics/entering-a-key", Fixture, NULL, set_up, test_entering_a_key, tear_down);
  return g_test_run ();
}
