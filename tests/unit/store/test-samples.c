/* A file of every released version of every store must still open whole. */
#include "net/protocol/gin-leaderboard-protocol.h"
#include "server/services/gin-leaderboard-service.h"
#include "server/services/gin-sync-service.h"
#include "server/tables/gin-table-state.h"
#include "server/tables/gin-table-store.h"
#include "store/gin-friends.h"
#include "store/gin-match-store.h"
#include "store/gin-mistake-schedule.h"
#include "store/gin-progress.h"
#include "store/gin-saved-seats.h"
#include "store/gin-vault-upgrade.h"
#include "support/gin-test-saves.h"
#include "util/gin-clock.h"

#define CODE "BHBBPP79NP7F"
#define YEAR_3000 G_GINT64_CONSTANT (32503680000)

/* Returns the folder that now holds a copy of the sample, as @name. */
static const char *
install (const char *sample, const char *name)
{
  gin_test_install_sample (sample, gin_test_folder (), name);
  return gin_test_folder ();
}

/* Returns the seat's date. */
static gint64
check_seats (const char *sample)
{
  g_autoptr (GinSavedSeats) saved_seats = gin_saved_seats_new (install (sample, "player.db"));
  g_autoptr (GArray) seats = gin_saved_seats_list (saved_seats);

  g_assert_cmpuint (seats->len, ==, 1);
  g_assert_cmpstr (g_array_index (seats, GinSavedSeat, 0).table.code.text, ==, CODE);
  g_assert_cmpstr (g_array_index (seats, GinSavedSeat, 0).friend_name.text, ==, "Guest");
  return g_array_index (seats, GinSavedSeat, 0).expires_at;
}

static void
test_seats_1 (void)
{
  g_assert_cmpint (check_seats ("player-1.db"), ==, 0);
}

static void
test_seats_2 (void)
{
  g_assert_cmpint (check_seats ("player-2.db"), ==, YEAR_3000);
}

/* Returns the table's date. */
static gint64
check_tables (const char *sample)
{
  GinTableStore *table_store =
      gin_table_store_open (install (sample, "tables.db"), "tables.db", NULL);
  g_autoptr (GAsyncResult) result = NULL;
  GinTableChange change;

  gin_table_store_load_async (table_store, CODE, gin_test_keep_result, &result);
  gin_test_wait_until (result != NULL);

  g_autoptr (GArray) rows = gin_table_store_finish (result, NULL);

  gin_table_change_init (&change, &(GinTableState){ 0 });
  g_assert_true (gin_table_change_replay (&change, rows));
  g_assert_cmpint (change.table_state.last, ==, 105);
  g_assert_cmpint (change.table_state.match.table.hand_number, ==, 5);
  gin_table_change_clear (&change);
  gin_table_store_free (table_store);
  return gin_table_store_get_expiry (result);
}

static void
test_tables_1 (void)
{
  const gint64 now = gin_clock_now ();

  g_assert_cmpint ((check_tables ("tables-1.db") - now) / (G_TIME_SPAN_DAY / G_USEC_PER_SEC), ==,
                   30);
}

static void
test_tables_2 (void)
{
  g_assert_cmpint (check_tables ("tables-2.db"), ==, YEAR_3000);
}

static void
test_board_1 (void)
{
  const GinService *service = &gin_leaderboard_service;
  g_autoptr (sqlite3) database = gin_database_open (install ("board-1.db", service->file),
                                                    service->file, service->migrations, NULL);
  GinRanking ranking;
  GinDay day = 0;

  g_assert_true (gin_day_parse ("2025-03-01", &day));

  g_autoptr (JsonObject) request = gin_ranking_request (GIN_PERIOD_MONTH, day);
  g_autoptr (JsonObject) answer = service->answer (database, request);

  g_assert_true (gin_ranking_read (answer, &ranking));
  g_assert_cmpint (ranking.count, ==, 1);
  g_assert_cmpstr (ranking.places[0].name.text, ==, "Guest");
  g_assert_cmpint (ranking.places[0].score, ==, 29);
}

static void
check_matches (const char *sample)
{
  g_autoptr (GinMatchStore) match_store = gin_match_store_new (install (sample, "matches.db"));
  g_autoptr (GArray) matches = gin_match_store_list (match_store, GIN_MATCHES_FINISHED, 0, 10);
  g_autoptr (GArray) open = gin_match_store_list (match_store, GIN_MATCHES_IN_PROGRESS, 0, 10);
  int undone = 0;

  g_assert_null (gin_match_store_get_error (match_store));
  g_assert_cmpuint (matches->len, ==, 1);
  g_assert_cmpuint (open->len, ==, 2);
  g_array_append_vals (matches, open->data, open->len);
  for (guint i = 0; i < matches->len; i++)
    {
      const GinSaveInfo *info = &g_array_index (matches, GinSaveInfo, i);
      g_auto (GinSave) save = { 0 };

      g_assert_true (gin_match_store_get (match_store, &info->id, &save));

      g_autoptr (GinRecord) record = gin_save_read_record (&save);

      undone += save.undone;
      gin_save_set_record (&save, record, save.undone);
      gin_assert_same_bytes (&save.info.stats, &info->stats, sizeof info->stats);
    }
  g_assert_cmpint (undone, >, 0);
}

static void
test_matches_1 (void)
{
  check_matches ("matches-1.db");
}

static void
test_matches_2 (void)
{
  check_matches ("matches-2.db");
}

static void
test_matches_3 (void)
{
  check_matches ("matches-3.db");
}

static void
test_matches_4 (void)
{
  check_matches ("matches-4.db");

  g_autoptr (GinMatchStore) match_store = gin_match_store_new (gin_test_folder ());
  g_autoptr (GArray) due = gin_mistake_schedule_list_due (match_store, GIN_VARIANT_GIN, 30000, 10);
  const GinProgress progress = gin_progress_read (match_store, GIN_VARIANT_GIN, NULL);

  g_assert_cmpuint (due->len, ==, 1);
  g_assert_cmpfloat (gin_skill_error (&progress.periods[0].skill), ==, 30);
}

static void
test_an_old_total_gains_its_bonuses (void)
{
  g_autoptr (GinMatchStore) match_store = gin_test_upgrade_match_store (
      gin_test_folder (),
      "UPDATE matches SET total = 86 WHERE finished;"
      "UPDATE records SET record = 'game gin\noption bonuses on\noption target 40\n" GIN_TEST_DEAL (
          GIN_TEST_JUNK, "8H") "1 take\n1 knock KD\n'");
  g_autoptr (GArray) matches = gin_match_store_list (match_store, GIN_MATCHES_FINISHED, 0, 1);

  /* A box bonus of 25, a game bonus of 100, and all of it doubled for the shutout. */
  g_assert_cmpint (g_array_index (matches, GinSaveInfo, 0).stats.total, ==, 2L * (86 + 25 + 100));
}

static void
test_seats_3 (void)
{
  g_assert_cmpint (check_seats ("player-3.db"), ==, YEAR_3000);
}

static void
test_tables_3 (void)
{
  g_assert_cmpint (check_tables ("tables-3.db"), ==, YEAR_3000);
}

static GinVaultAccess
sample_access (void)
{
  return gin_sync_key_access (&(GinSyncKey){ "TW7AQSH6HVD7KQYQ222TCEV3PVT3" },
                              &(GinAddress){ "127.0.0.1", GIN_DEFAULT_PORT });
}

static sqlite3 *
open_vaults (const char *sample)
{
  return gin_database_open (install (sample, "vaults.db"), "vaults.db", gin_sync_service.migrations,
                            NULL);
}

/* A payload is a stored format too, so this merges the vault into an empty match store. */
static void
check_vault (sqlite3 *vaults)
{
  const GinVaultAccess access = sample_access ();
  g_autoptr (GinMatchStore) match_store = gin_match_store_new_in_memory ();
  g_autoptr (GinSyncMerge) merge = gin_sync_merge_new (match_store, &access);

  for (JsonObject *request = NULL; (request = gin_sync_merge_ask (merge)) != NULL;
       json_object_unref (request))
    {
      g_autoptr (JsonObject) answer = gin_sync_service.answer (vaults, request);

      g_assert_cmpint (gin_sync_merge_follow (merge, answer), ==, GIN_NET_ERROR_NONE);
    }
  g_assert_cmpint (gin_match_store_count (match_store, GIN_MATCHES_FINISHED), ==, 1);
}

/* Returns whether the old vault is gone within that many @requests. */
static bool
upgrade_vault (sqlite3 *vaults, int requests)
{
  const GinVaultAccess access = sample_access ();
  g_autoptr (GinVaultUpgrade) upgrade = gin_vault_upgrade_new (&access);
  bool erased = false;

  for (; requests > 0 && !erased; requests--)
    {
      g_autoptr (JsonObject) request = gin_vault_upgrade_ask (upgrade);
      g_autoptr (JsonObject) answer = gin_sync_service.answer (vaults, request);

      g_assert_cmpint (gin_vault_upgrade_follow (upgrade, answer), ==, GIN_NET_ERROR_NONE);
      erased = g_str_equal (gin_json_get_string (request, "type"), "erase");
    }
  g_assert_true (!erased || gin_vault_upgrade_ask (upgrade) == NULL);
  return erased;
}

static void
test_vaults_1_cut_off_at_any_request (void)
{
  bool done = false;

  for (int requests = 1; !done; requests++)
    {
      g_autoptr (sqlite3) vaults = open_vaults ("vaults-1.db");

      done = upgrade_vault (vaults, requests);
      g_assert_true (done || upgrade_vault (vaults, G_MAXINT));
      check_vault (vaults);
      g_assert_cmpint (
          gin_database_number (gin_database_query (vaults, "SELECT count(*) FROM parcels")), ==, 1);
    }
}

static void
test_vaults_1_encrypted (void)
{
  g_autoptr (sqlite3) vaults = open_vaults ("vaults-1-encrypted.db");

  check_vault (vaults);
}

static void
test_seats_4 (void)
{
  g_autoptr (GinSavedSeats) saved_seats =
      gin_saved_seats_new (install ("player-4.db", "player.db"));
  g_autoptr (GArray) friends = gin_friends_list (saved_seats);
  g_autoptr (GArray) seats = gin_saved_seats_list (saved_seats);
  const GinFriend *friend = &g_array_index (friends, GinFriend, 0);

  g_assert_cmpuint (seats->len, ==, 1);
  g_assert_cmpint (g_array_index (seats, GinSavedSeat, 0).browsers, ==, GIN_BROWSERS_OFF);
  g_assert_cmpuint (friends->len, ==, 1);
  g_assert_cmpstr (friend->name.text, ==, "Guest");
  g_assert_cmpint (friend->won + friend->lost, ==, 1);
  /* Friends who have not met for a release or two must still arrive at the same codes. */
  g_assert_cmpstr (gin_friend_get_code (friend, 0).text, ==,
                   g_array_index (seats, GinSavedSeat, 0).table.code.text);
}

static void
test_seats_5 (void)
{
  g_autoptr (GinSavedSeats) saved_seats =
      gin_saved_seats_new (install ("player-5.db", "player.db"));
  g_autoptr (GArray) seats = gin_saved_seats_list (saved_seats);

  g_assert_cmpuint (seats->len, ==, 1);
  g_assert_cmpint (g_array_index (seats, GinSavedSeat, 0).browsers, ==, GIN_BROWSERS_UNENCRYPTED);
  g_assert_cmpint (g_array_index (seats, GinSavedSeat, 0).page_port, ==, 4620);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/samples/seats-1", test_seats_1);
  g_test_add_func ("/samples/seats-2", test_seats_2);
  g_test_add_func ("/samples/tables-1", test_tables_1);
  g_test_add_func ("/samples/tables-2", test_tables_2);
  g_test_add_func ("/samples/board-1", test_board_1);

  g_test_add_func ("/samples/matches-1", test_matches_1);
  g_test_add_func ("/samples/matches-2", test_matches_2);
  g_test_add_func ("/samples/matches-3", test_matches_3);
  g_test_add_func ("/samples/matches-4", test_matches_4);
  g_test_add_func ("/samples/an-old-total-gains-its-bonuses", test_an_old_total_gains_its_bonuses);
  g_test_add_func ("/samples/seats-3", test_seats_3);
  g_test_add_func ("/samples/tables-3", test_tables_3);
  g_test_add_func ("/samples/vaults-1-cut-off-at-any-request",
                   test_vaults_1_cut_off_at_any_request);
  g_test_add_func ("/samples/vaults-1-encrypted", test_vaults_1_encrypted);
  g_test_add_func ("/samples/seats-4", test_seats_4);
  g_test_add_func ("/samples/seats-5", test_seats_5);
  return g_test_run ();
}
