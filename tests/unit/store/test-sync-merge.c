/* Devices and a vault in one process, with every message passing through its text. */
#include "server/services/gin-sync-service.h"
#include "store/gin-encrypted-match.h"
#include "store/gin-match-editions.h"
#include "store/gin-sync-merge.h"
#include "support/gin-test-saves.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum
{
  DEVICES = 3
};

typedef struct
{
  GinMatchStore *devices[DEVICES];
  sqlite3 *vault;
  GinVaultAccess access;
  GinSyncMergeCounts counts;
  int messages_left; /* before the link is cut; negative for no limit */
  void (*meddle) (JsonObject *answer);
} Fixture;

static void
open_all (Fixture *f, int round)
{
  g_autofree char *folder = g_strdup_printf ("%s/server-%d", gin_test_folder (), round);

  for (int i = 0; i < DEVICES; i++)
    {
      g_autofree char *name = g_strdup_printf ("device-%d-%d", i, round);

      f->devices[i] = gin_test_match_store (name);
    }
  f->vault = gin_database_open (folder, "vaults.db", gin_sync_service.migrations, NULL);
  f->messages_left = -1;
}

static void
close_all (Fixture *f)
{
  for (int i = 0; i < DEVICES; i++)
    g_clear_object (&f->devices[i]);
  g_clear_pointer (&f->vault, sqlite3_close);
}

/* Takes @message. Parsing fails if it is too long. */
static JsonObject *
carry (JsonObject *message)
{
  g_autofree char *text = gin_json_finish (message);
  JsonObject *copy = gin_json_parse (text, strlen (text));

  g_assert_nonnull (copy);
  return copy;
}

static JsonObject *
ask (const Fixture *f, JsonObject *request)
{
  g_autoptr (JsonObject) heard = carry (request);

  return carry (gin_sync_service.answer (f->vault, heard));
}

static void
begin_round (Fixture *f, int round)
{
  close_all (f);
  open_all (f, round);
  json_object_unref (ask (f, gin_vault_request ("open", &f->access)));
}

static void
set_up (Fixture *f, gconstpointer data)
{
  f->access =
      gin_sync_key_access ((const GinSyncKey[]){ gin_sync_key_new () }, &(GinAddress){ "a.test" });
  begin_round (f, 0);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  close_all (f);
}

static GinNetError
exchange (Fixture *f, GinSyncMerge *merge, JsonObject *request)
{
  g_autoptr (JsonObject) owned = request;

  if (f->messages_left-- == 0)
    return GIN_NET_ERROR_NO_SERVER;

  g_autoptr (JsonObject) answer = ask (f, g_steal_pointer (&owned));

  if (f->meddle != NULL)
    f->meddle (answer);
  return f->messages_left-- == 0 ? GIN_NET_ERROR_NO_SERVER : gin_sync_merge_follow (merge, answer);
}

static GinNetError
try_merge (Fixture *f, int device)
{
  g_autoptr (GinSyncMerge) merge = gin_sync_merge_new (f->devices[device], &f->access);
  GinNetError net_error = GIN_NET_ERROR_NONE;

  for (JsonObject *request = NULL;
       net_error == GIN_NET_ERROR_NONE && (request = gin_sync_merge_ask (merge)) != NULL;)
    net_error = exchange (f, merge, request);
  f->counts = gin_sync_merge_get_counts (merge);
  return net_error;
}

/* Merges the devices whose numbers are in @order. */
static void
merge_in_order (Fixture *f, const char *order)
{
  for (; *order != '\0'; order++)
    g_assert_cmpint (try_merge (f, *order - '0'), ==, GIN_NET_ERROR_NONE);
}

static const char *
text_of (const Fixture *f, int device)
{
  return gin_test_match_store_text (f->devices[device]);
}

static void
store (Fixture *f, int device, const char *record, int number, int seconds_later)
{
  GinSave save = gin_test_save_record (record, number);

  save.info.updated_at += seconds_later;
  gin_test_store (f->devices[device], save);
}

static void
test_any_order (Fixture *f, gconstpointer data)
{
  static const char *const orders[] = { "01201", "02102", "10210",     "12012",
                                        "20120", "21021", "0011002201" };
  g_autoptr (GinMatchStore) all = gin_test_match_store ("all");
  GinSave saves[GIN_N_VARIANTS + 2];

  for (int i = 0; i < (int) G_N_ELEMENTS (saves); i++)
    saves[i] = gin_test_save ((GinVariantId) (i % GIN_N_VARIANTS), i);
  saves[0].info.assisted = saves[1].info.practice = true;
  saves[2].info.kind = GIN_SAVE_ONLINE;
  saves[2].info.names[1] = (GinName){ "<b>Zoë\"'); --" };
  saves[5].info.kind = GIN_SAVE_DAILY;
  saves[5].info.day = 20000;
  for (int round = 0; round < (int) G_N_ELEMENTS (orders); round++)
    {
      begin_round (f, round);
      for (size_t i = 0; i < G_N_ELEMENTS (saves); i++)
        g_assert_true (gin_match_store_put (f->devices[i % DEVICES], &saves[i])
                       && gin_match_store_put (all, &saves[i]));
      g_assert_true (gin_match_store_put (f->devices[1], &saves[0]));
      store (f, 0, GIN_TEST_START, 99, 0);
      merge_in_order (f, orders[round]);
      for (int i = 0; i < DEVICES; i++)
        {
          g_assert_cmpstr (text_of (f, i), ==, gin_test_match_store_text (all));
          g_assert_cmpint (gin_match_store_count (f->devices[i], GIN_MATCHES_IN_PROGRESS), ==,
                           i == 0);
          /* With nothing new, a merge is one question and its answer. */
          f->messages_left = 2;
          g_assert_cmpint (try_merge (f, i), ==, GIN_NET_ERROR_NONE);
        }
    }
  for (size_t i = 0; i < G_N_ELEMENTS (saves); i++)
    gin_save_clear (&saves[i]);
}

static void
test_later_ending_wins (Fixture *f, gconstpointer data)
{
  for (int first = 0; first < 2; first++)
    {
      begin_round (f, first);
      store (f, 0, GIN_TEST_LOSS, 1, 0);
      store (f, 1, GIN_TEST_WIN, 1, 5);

      const char *later = text_of (f, 1);

      merge_in_order (f, first == 0 ? "0102" : "102");
      for (int i = 0; i < DEVICES; i++)
        g_assert_cmpstr (text_of (f, i), ==, later);
    }
}

static void
test_undone_match_stays_undone (Fixture *f, gconstpointer data)
{
  store (f, 0, GIN_TEST_LOSS, 1, 0);
  merge_in_order (f, "01");
  store (f, 0, GIN_TEST_START, 1, 0);
  merge_in_order (f, "0");
  g_assert_cmpstr (text_of (f, 0), ==, "");
  store (f, 0, GIN_TEST_WIN, 1, 1);
  merge_in_order (f, "01");
  gin_assert_contains (text_of (f, 1), "2 resign");
  g_assert_cmpint (gin_match_store_count (f->devices[1], GIN_MATCHES_FINISHED), ==, 1);
}

static void
test_deleted_matches_stay_away (Fixture *f, gconstpointer data)
{
  store (f, 0, GIN_TEST_WIN, 1, 0);
  store (f, 1, GIN_TEST_WIN, 2, 0);
  merge_in_order (f, "010");
  g_assert_true (gin_match_editions_forget (f->devices[0]));
  merge_in_order (f, "0101");
  g_assert_cmpstr (text_of (f, 0), ==, "");
  g_assert_cmpint (gin_match_store_count (f->devices[1], GIN_MATCHES_FINISHED), ==, 2);
  store (f, 1, GIN_TEST_WIN, 3, 0);
  merge_in_order (f, "10");
  g_assert_cmpint (gin_match_store_count (f->devices[0], GIN_MATCHES_FINISHED), ==, 1);
}

static void
test_vault_that_lost_matches (Fixture *f, gconstpointer data)
{
  store (f, 0, GIN_TEST_WIN, 1, 0);
  merge_in_order (f, "0");
  g_assert_true (gin_database_exec (f->vault, "DELETE FROM parcels"));
  merge_in_order (f, "01");
  g_assert_cmpint (f->counts.received, ==, 1);
}

static void
test_crowded_shelf (Fixture *f, gconstpointer data)
{
  for (int i = 0; i < 450; i++)
    {
      GinSave save = gin_test_save_record (GIN_TEST_WIN, i);

      save.info.id.text[0] = 'f';
      gin_test_store (f->devices[0], save);
    }
  merge_in_order (f, "0");
  g_assert_cmpint (f->counts.sent, ==, 450);
  merge_in_order (f, "1");
  g_assert_cmpint (f->counts.received, ==, 450);
  g_assert_true (text_of (f, 0) == text_of (f, 1));
}

static void
test_long_record (Fixture *f, gconstpointer data)
{
  GinSave save = gin_test_save_void_hands (500);
  g_autofree char *payload = gin_encrypted_match_pack (&save, &f->access.key);

  g_assert_cmpuint (strlen (payload), >, GIN_MAX_MESSAGE_BYTES);
  gin_test_store (f->devices[0], save);
  merge_in_order (f, "01");
  g_assert_true (text_of (f, 0) == text_of (f, 1));
}

/* Device 0 has something to send in several pieces, and something to receive. */
static void
play_offline (Fixture *f)
{
  GinSave padded = gin_test_save_record (GIN_TEST_WIN, 1);
  GString *text = g_string_new (padded.record);
  g_autoptr (GRand) noise = g_rand_new_with_seed (1);

  for (int i = 0; i < 10000; i++)
    g_string_append_printf (text, "# %x\n", g_rand_int (noise));
  g_free (padded.record);
  padded.record = g_string_free (text, FALSE);
  gin_test_store (f->devices[0], padded);
  store (f, 0, GIN_TEST_LOSS, 2, 0);
  store (f, 1, GIN_TEST_WIN, 2, 1);
  store (f, 1, GIN_TEST_LOSS, 3, 0);
  merge_in_order (f, "1");
}

static void
assert_recovers (Fixture *f, const char *expected)
{
  f->messages_left = -1;
  merge_in_order (f, "1012");
  g_assert_cmpint (f->counts.skipped, ==, 0);
  g_assert_cmpint (gin_match_store_count (f->devices[0], GIN_MATCHES_FINISHED), ==, 3);
  g_assert_cmpstr (text_of (f, 1), ==, expected);
  g_assert_cmpstr (text_of (f, 2), ==, expected);
  /* Device 0 still has its padding, so the others vouch for it by finding nothing to do. */
  f->messages_left = 2;
  g_assert_cmpint (try_merge (f, 0), ==, GIN_NET_ERROR_NONE);
}

static const char *
expected_after_offline_play (Fixture *f)
{
  store (f, 2, GIN_TEST_WIN, 1, 0);
  store (f, 2, GIN_TEST_WIN, 2, 1);
  store (f, 2, GIN_TEST_LOSS, 3, 0);
  return text_of (f, 2);
}

static void
test_cut_at_any_message (Fixture *f, gconstpointer data)
{
  const char *expected = expected_after_offline_play (f);
  int cuts = 0;

  for (bool cut = true; cut; cuts++)
    {
      begin_round (f, cuts + 1);
      play_offline (f);
      f->messages_left = cuts;
      cut = try_merge (f, 0) != GIN_NET_ERROR_NONE || try_merge (f, 1) != GIN_NET_ERROR_NONE;
      assert_recovers (f, expected);
    }
  g_assert_cmpint (cuts, >, 20);
}

static int
die_before_write (unsigned event, void *writes_left, void *statement, void *sql)
{
  if (!g_str_has_prefix (sql, "SELECT") && !g_str_has_prefix (sql, "PRAGMA")
      && !g_str_has_prefix (sql, "--") && (*(int *) writes_left)-- == 0)
    (void) raise (SIGKILL);
  return 0;
}

/* Returns whether the merge was killed. The device and the server die together. */
static bool
merge_until_killed (Fixture *f, int round, int writes)
{
  int status = 0;

  close_all (f);

  const pid_t child = fork ();

  if (child != 0)
    g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  open_all (f, round);
  if (child == 0)
    {
      sqlite3_trace_v2 (f->vault, SQLITE_TRACE_STMT, die_before_write, &writes);
      sqlite3_trace_v2 (gin_match_store_get_database (f->devices[0]), SQLITE_TRACE_STMT,
                        die_before_write, &writes);
      _exit (try_merge (f, 0) != GIN_NET_ERROR_NONE);
    }
  g_assert_true (status == 0 || (WIFSIGNALED (status) && WTERMSIG (status) == SIGKILL));
  return status != 0;
}

static void
test_kill_before_any_write (Fixture *f, gconstpointer data)
{
  const char *expected = expected_after_offline_play (f);
  int writes = 0;

  for (bool killed = true; killed; writes++)
    {
      begin_round (f, writes + 1);
      play_offline (f);
      killed = merge_until_killed (f, writes + 1, writes);
      assert_recovers (f, expected);
    }
  g_assert_cmpint (writes, >, 15);
}

/* Puts @payload in the vault under a label that outranks everything. Frees @payload. */
static void
plant (Fixture *f, const GinSaveId *id, char *payload)
{
  g_assert_true (gin_database_run (gin_database_query (
      f->vault, "REPLACE INTO parcels VALUES (1, ?, '9', hex (zeroblob (32)), 0, ?)",
      GIN_SQL_TEXT (id->text), GIN_SQL_TEXT (payload))));
  g_free (payload);
}

static void
test_forgeries_are_left_out (Fixture *f, gconstpointer data)
{
  const GinSyncKey other_key = gin_sync_key_new ();
  g_auto (GinSave) forged = gin_test_save_record (GIN_TEST_WIN, 1);
  g_auto (GinSave) illegal = gin_test_save_record (GIN_TEST_WIN, 2);
  g_auto (GinSave) unfinished = gin_test_save_record (GIN_TEST_START, 3);
  g_auto (GinSave) unseated = gin_test_save_record (GIN_TEST_WIN, 4);
  g_auto (GinSave) outdated = gin_test_save_record (GIN_TEST_WIN, 5);

  store (f, 0, GIN_TEST_LOSS, 1, -1);
  store (f, 0, GIN_TEST_LOSS, 5, 1);
  g_free (illegal.record);
  illegal.record = g_strdup (GIN_TEST_START "1 discard AC\n2 resign\n");
  unfinished.info.finished = true;
  unseated.info.seat = 3;
  plant (f, &forged.info.id, gin_encrypted_match_pack (&forged, &other_key));
  plant (f, &illegal.info.id, gin_encrypted_match_pack (&illegal, &f->access.key));
  plant (f, &unfinished.info.id, gin_encrypted_match_pack (&unfinished, &f->access.key));
  plant (f, &unseated.info.id, gin_encrypted_match_pack (&unseated, &f->access.key));
  plant (f, &outdated.info.id, gin_encrypted_match_pack (&outdated, &f->access.key));
  plant (f, &(GinSaveId){ "00000000000000000000000000000000" }, g_strdup ("=A=="));

  const char *before = text_of (f, 0);

  merge_in_order (f, "0");
  g_assert_cmpint (f->counts.skipped, ==, 5);
  g_assert_cmpstr (text_of (f, 0), ==, before);
}

static void
test_stats_is_recomputed (Fixture *f, gconstpointer data)
{
  GinSave boast = gin_test_save_record (GIN_TEST_LOSS, 1);

  boast.info.stats = (GinMatchStats){ GIN_WON, .gins = 99 };
  gin_test_store (f->devices[0], boast);
  store (f, 2, GIN_TEST_LOSS, 1, 0);
  merge_in_order (f, "01");
  g_assert_cmpstr (text_of (f, 1), ==, text_of (f, 2));
}

static void
list_for_ever (JsonObject *answer)
{
  json_object_set_boolean_member (answer, "more", TRUE);
}

static void
send_no_pieces (JsonObject *answer)
{
  json_object_set_array_member (answer, "pieces", json_array_new ());
}

static void
misplace_piece (JsonObject *answer)
{
  JsonArray *pieces = gin_json_get_array (answer, "pieces");

  if (pieces == NULL)
    return;
  json_object_set_int_member (gin_json_object_at (pieces, 0), "size", GIN_MAX_PAYLOAD);
}

static void
list_numbers (JsonObject *answer)
{
  if (gin_json_get_array (answer, "labels") != NULL)
    json_array_add_int_element (gin_json_get_array (answer, "labels"), 7);
}

static void
drop_digests (JsonObject *answer)
{
  json_object_remove_member (answer, "digests");
}

static void
test_nonsense_ends_the_merge (Fixture *f, gconstpointer data)
{
  void (*const meddlers[]) (JsonObject *) = { list_for_ever, send_no_pieces, misplace_piece,
                                              list_numbers, drop_digests };

  store (f, 0, GIN_TEST_WIN, 1, 0);
  merge_in_order (f, "0");
  for (size_t i = 0; i < G_N_ELEMENTS (meddlers); i++)
    {
      f->meddle = meddlers[i];
      g_assert_cmpint (try_merge (f, 1), ==, GIN_NET_ERROR_NONSENSE);
      g_assert_cmpstr (text_of (f, 1), ==, "");
    }
}

static void
test_match_store_that_cannot_be_written (Fixture *f, gconstpointer data)
{
  store (f, 0, GIN_TEST_WIN, 1, 0);
  merge_in_order (f, "0");
  gin_database_exec (gin_match_store_get_database (f->devices[1]), "PRAGMA query_only = ON");
  g_assert_cmpint (try_merge (f, 1), ==, GIN_NET_ERROR_STORAGE);
  gin_database_exec (gin_match_store_get_database (f->devices[1]), "PRAGMA query_only = OFF");
  merge_in_order (f, "1");
  g_assert_cmpint (f->counts.received, ==, 1);
}

static void
test_key_catches_any_mistake (void)
{
  const GinSyncKey key = gin_sync_key_new ();
  g_autofree char *text = gin_sync_key_format (&key);
  g_autofree char *casual = g_strdelimit (g_ascii_strdown (text, -1), "-", ' ');
  GinSyncKey read;

  g_assert_cmpint (gin_sync_key_parse (casual, &read), ==, GIN_NET_ERROR_NONE);
  g_assert_cmpstr (read.text, ==, key.text);
  g_assert_cmpint (gin_sync_key_parse (text + 1, &read), ==, GIN_NET_ERROR_SHORT_CODE);
  for (int i = 0; i < GIN_SYNC_KEY_LENGTH; i++)
    for (int j = 0; j < GIN_SYNC_KEY_LENGTH; j++)
      {
        GinSyncKey mistake = key;

        if (key.text[i] == key.text[j])
          continue;
        mistake.text[i] = key.text[j];
        g_assert_cmpint (gin_sync_key_parse (mistake.text, &read), ==, GIN_NET_ERROR_MISTYPED_CODE);
        mistake.text[j] = key.text[i];
        g_assert_cmpint (gin_sync_key_parse (mistake.text, &read), ==, GIN_NET_ERROR_MISTYPED_CODE);
      }
}

static bool
inflates (const guchar *bytes, gsize length)
{
  g_autoptr (GZlibDecompressor) zlib = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
  char text[4096];
  gsize taken = 0;
  gsize given = 0;

  return g_converter_convert (G_CONVERTER (zlib), bytes, length, text, sizeof text,
                              G_CONVERTER_INPUT_AT_END, &taken, &given, NULL)
         == G_CONVERTER_FINISHED;
}

static void
test_a_server_cannot_read_or_change_a_match (Fixture *f, gconstpointer data)
{
  GinSave save = gin_test_save_record (GIN_TEST_WIN, 1);

  save.info.names[1] = (GinName){ "Unusual name" };
  gin_test_store (f->devices[0], save);
  merge_in_order (f, "0");

  g_autoptr (sqlite3_stmt) row = gin_database_query (f->vault, "SELECT edition, data FROM parcels");
  gsize length = 0;

  g_assert_cmpint (sqlite3_step (row), ==, SQLITE_ROW);
  g_assert_cmpstr (gin_database_text (row, 0), ==, "001780003600");

  g_autofree guchar *bytes = g_base64_decode (gin_database_text (row, 1), &length);

  for (gsize i = 0; i < length; i++)
    {
      g_auto (GinSave) read = { 0 };

      g_assert_false (inflates (bytes + i, length - i));
      bytes[i] ^= 1;

      g_autofree char *changed = g_base64_encode (bytes, length);

      g_assert_false (gin_encrypted_match_unpack (changed, &f->access, &read));
      bytes[i] ^= 1;
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/sync-merge/any-order", Fixture, NULL, set_up, test_any_order, tear_down);
  g_test_add ("/sync-merge/later-ending-wins", Fixture, NULL, set_up, test_later_ending_wins,
              tear_down);
  g_test_add ("/sync-merge/undone-match-stays-undone", Fixture, NULL, set_up,
              test_undone_match_stays_undone, tear_down);
  g_test_add ("/sync-merge/deleted-matches-stay-away", Fixture, NULL, set_up,
              test_deleted_matches_stay_away, tear_down);
  g_test_add ("/sync-merge/vault-that-lost-matches", Fixture, NULL, set_up,
              test_vault_that_lost_matches, tear_down);
  g_test_add ("/sync-merge/crowded-shelf", Fixture, NULL, set_up, test_crowded_shelf, tear_down);
  g_test_add ("/sync-merge/long-record", Fixture, NULL, set_up, test_long_record, tear_down);
  g_test_add ("/sync-merge/cut-at-any-message", Fixture, NULL, set_up, test_cut_at_any_message,
              tear_down);
  g_test_add ("/sync-merge/kill-before-any-write", Fixture, NULL, set_up,
              test_kill_before_any_write, tear_down);
  g_test_add ("/sync-merge/forgeries-are-left-out", Fixture, NULL, set_up,
              test_forgeries_are_left_out, tear_down);
  g_test_add ("/sync-merge/tally-is-recomputed", Fixture, NULL, set_up, test_stats_is_recomputed,
              tear_down);
  g_test_add ("/sync-merge/nonsense-ends-the-merge", Fixture, NULL, set_up,
              test_nonsense_ends_the_merge, tear_down);
  g_test_add ("/sync-merge/store-that-cannot-be-written", Fixture, NULL, set_up,
              test_match_store_that_cannot_be_written, tear_down);
  g_test_add_func ("/sync-merge/key-catches-any-slip", test_key_catches_any_mistake);
  g_test_add ("/sync-merge/a-server-cannot-read-or-change-a-match", Fixture, NULL, set_up,
              test_a_server_cannot_read_or_change_a_match, tear_down);
  return g_test_run ();
}
