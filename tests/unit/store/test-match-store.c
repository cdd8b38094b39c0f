/* What reaches the disk from the match store, and what stays there. */
#include "engine/gin-tokenizer.h"
#include "store/gin-encrypted-match.h"
#include "store/gin-match-editions.h"
#include "support/gin-test-saves.h"

#include <sys/syscall.h>
#include <unistd.h>

static GThread *main_thread;
static int waits_on_main_thread;
static int log_flushes;

/* It takes the place of the C library's, for SQLite too. */
int
fdatasync (int file) /* NOLINT(readability-inconsistent-*) */
{
  g_autofree char *link = g_strdup_printf ("/proc/self/fd/%d", file);
  g_autofree char *path = g_file_read_link (link, NULL);

  if (g_thread_self () == main_thread)
    waits_on_main_thread++;
  else if (g_str_has_suffix (path, "matches.db-wal"))
    g_atomic_int_inc (&log_flushes);
  return (int) syscall (SYS_fdatasync, file);
}

static void
test_each_move_is_flushed_by_another_thread (void)
{
  g_autoptr (GinMatchStore) match_store = gin_test_match_store ("own");

  gin_match_store_set_note (match_store, "begins", "the log");
  gin_test_wait_until (g_atomic_int_get (&log_flushes) > 0);
  waits_on_main_thread = 0;
  for (int i = 0; i < 20; i++)
    {
      const int before = g_atomic_int_get (&log_flushes);

      gin_test_store (match_store, gin_test_save_record (GIN_TEST_START, 1));
      gin_test_wait_until (g_atomic_int_get (&log_flushes) > before);
    }
  g_assert_cmpint (waits_on_main_thread, ==, 0);
}

static void
test_deleted_matches_leave_no_bytes (void)
{
  g_autoptr (GinMatchStore) match_store = gin_match_store_new (gin_test_folder ());

  for (int i = 0; i < 81; i++)
    {
      GinSave save = gin_test_save_record (GIN_TEST_WIN, i);

      save.info.kind = GIN_SAVE_ONLINE;
      save.info.names[1] = (GinName){ "Unusual name" };
      gin_test_store (match_store, save);
    }
  gin_test_store (match_store, gin_test_save_record (GIN_TEST_START, 99));
  g_assert_true (gin_test_files_hold (gin_test_folder (), "Unusual name"));
  g_assert_true (gin_match_editions_forget (match_store));
  g_assert_false (gin_test_files_hold (gin_test_folder (), "Unusual name"));
  g_assert_false (gin_test_files_hold (gin_test_folder (), "2 resign"));
  g_assert_cmpint (gin_match_store_count (match_store, GIN_MATCHES_IN_PROGRESS), ==, 1);
}

/* A file within the limit can pass it once it is stored, with every stock written out. */
static void
test_a_record_at_the_limit_is_stored_and_synced (void)
{
  const GinVaultAccess vault =
      gin_sync_key_access ((const GinSyncKey[]){ gin_sync_key_new () }, &(GinAddress){ "a.test" });
  g_auto (GinSave) save = gin_test_save_void_hands (6000);
  g_auto (GinSave) synced = { 0 };
  g_autoptr (GinRecord) record = gin_save_read_record (&save);
  g_autofree char *payload = gin_encrypted_match_pack (&save, &vault.key);

  g_assert_cmpuint (strlen (save.record), >, GIN_MAX_TEXT_BYTES + GIN_MAX_MESSAGE_BYTES);
  g_assert_nonnull (record);
  g_assert_true (gin_encrypted_match_unpack (payload, &vault, &synced));
}

int
main (int argc, char **argv)
{
  main_thread = g_thread_self ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/match-store/each-move-is-flushed-by-another-thread",
                   test_each_move_is_flushed_by_another_thread);
  g_test_add_func ("/match-store/deleted-matches-leave-no-bytes",
                   test_deleted_matches_leave_no_bytes);
  g_test_add_func ("/match-store/a-record-at-the-limit-is-stored-and-synced",
                   test_a_record_at_the_limit_is_stored_and_synced);
  return g_test_run ();
}
