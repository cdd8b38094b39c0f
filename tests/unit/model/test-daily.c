/* The daily deal and its leaderboard, against a real server on loopback. */
#include "bot/gin-bot.h"
#include "model/analysis/gin-par.h"
#include "model/history/gin-daily-text.h"
#include "model/history/gin-leaderboard-token.h"
#include "model/text/gin-narrator.h"
#include "net/transport/gin-service-call.h"
#include "server/gin-server.h"
#include "server/http/gin-certificate.h"
#include "server/services/gin-leaderboard-service.h"
#include "support/gin-test-saves.h"
#include "util/gin-seeds.h"

#include <glib/gstdio.h>

typedef struct
{
  char *folder;
  GinMatchStore *match_store;
  GinServer *server;
  GinLeaderboardClient *leaderboard;
  GinLeaderboardChoice choice;
} Fixture;

static GinDay
day_of (const char *text)
{
  GinDay day = 0;

  g_assert_true (gin_day_parse (text, &day));
  return day;
}

static void
start_server (Fixture *f)
{
  const GinServerConfig config = { "127.0.0.1", f->choice.server.port,
                                   f->folder,   "tables.db",
                                   NULL,        1 };

  f->server = gin_server_start (&config, NULL);
  g_assert_nonnull (f->server);
  f->choice.server.port = gin_server_get_port (f->server);
}

static void
set_up (Fixture *f, gconstpointer data)
{
  f->folder = g_dir_make_tmp ("gin-daily-XXXXXX", NULL);
  f->match_store = gin_match_store_new (f->folder);
  f->leaderboard = gin_leaderboard_client_new (f->match_store, f->folder);
  f->choice = (GinLeaderboardChoice){ GIN_LEADERBOARD_SERVER, { "127.0.0.1" }, { "Ann" } };
  start_server (f);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_autoptr (GDir) folder = g_dir_open (f->folder, 0, NULL);

  g_object_unref (f->leaderboard);
  g_object_unref (f->match_store);
  g_clear_pointer (&f->server, gin_server_stop);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  for (const char *name = NULL; (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *path = g_build_filename (f->folder, name, NULL);

      g_unlink (path);
    }
  g_rmdir (f->folder);
  g_free (f->folder);
}

static void
play_move (GinRecord *record, GinLevel player)
{
  GinStep step = { .type = GIN_STEP_MOVE };
  GinView view;

  gin_record_view (record, record->match.table.to_move, &view);
  step.move = view.seat == 0 ? gin_bot_choose (player, &view, 1) : gin_bot_choose_daily (&view);
  g_assert_cmpint (gin_record_add (record, &step), ==, GIN_ALLOWED);
}

static GinRecord *
play_hand (GinDay day, GinLevel player)
{
  GinRecord *record = gin_day_deal (day);

  while (!record->match.table.counted)
    play_move (record, player);
  return record;
}

static int
score_of (GinDay day, GinLevel player)
{
  g_autoptr (GinRecord) record = play_hand (day, player);

  return record->match.table.result.points[0] - record->match.table.result.points[1];
}

static GinSaveInfo
play (GinMatchStore *match_store, GinDay day, GinDay today, GinLevel player)
{
  g_auto (GinSave) save = gin_daily_results_attempt (match_store, day, today);
  g_autoptr (GinRecord) record = play_hand (day, player);

  gin_save_set_record (&save, record, 0);
  g_assert_true (gin_match_store_put (match_store, &save));
  return save.info;
}

static bool
fetch (GinLeaderboardClient *leaderboard, GinPeriod period, GinDay day, GinRanking *ranking)
{
  g_autoptr (GAsyncResult) result = NULL;

  gin_leaderboard_client_fetch_async (leaderboard, period, day, NULL, gin_test_keep_result,
                                      &result);
  gin_test_wait_until (result != NULL);
  return gin_leaderboard_client_fetch_finish (result, ranking, NULL);
}

static GinRanking
board (Fixture *f, GinPeriod period, GinDay day)
{
  GinRanking ranking;

  gin_test_wait_until (gin_leaderboard_client_count_waiting (f->leaderboard) == 0);
  g_assert_true (fetch (f->leaderboard, period, day, &ranking));
  return ranking;
}

/* The answer as text, or the refusal's code. */
static const char *
ask (Fixture *f, JsonObject *request)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;

  gin_service_call_async (&f->choice.server, GIN_RANKING_PATH, request, NULL, gin_test_keep_result,
                          &result);
  gin_test_wait_until (result != NULL);

  JsonObject *answer = gin_service_call_finish (result, &error);
  g_autofree char *text = answer != NULL ? gin_json_finish (answer) : g_strdup (error->message);

  return gin_test_keep (text);
}

static JsonObject *
submission (GinDay day, const GinRecord *record, const char *name)
{
  JsonObject *request = gin_ranking_submission (day, GIN_DAILY_BOT_VERSION, record);
  const GinSeed token = gin_seed_from_number (g_str_hash (name));

  gin_json_set_seed (request, "token", &token);
  json_object_set_string_member (request, "name", name);
  return request;
}

static const char *
enter (Fixture *f, GinDay day, GinLevel player, const char *name)
{
  g_autoptr (GinRecord) record = play_hand (day, player);

  return ask (f, submission (day, record, name));
}

/* The first day from @day on which Medium does better than Easy. */
static GinDay
telling_day (GinDay day)
{
  while (score_of (day, GIN_LEVEL_MEDIUM) <= score_of (day, GIN_LEVEL_EASY))
    day++;
  return day;
}

static const char *
token_at (GinMatchStore *match_store, const GinAddress *server)
{
  g_autoptr (JsonObject) request = json_object_new ();

  g_assert_true (gin_leaderboard_token_sign (match_store, server, request));
  return gin_test_keep (gin_json_get_string (request, "token"));
}

static void
test_dates (void)
{
  static const char *const bad[] = { "",           "2026-1-01",  "2026-02-29", "2026-13-01",
                                     "2026-00-10", "1969-12-31", "2026/01/01", "2026-01-01 ",
                                     "+026-01-01", "2026-01-00" };
  GinDay day = 0;

  g_assert_cmpint (day_of ("1970-01-01"), ==, 0);
  g_assert_cmpint (day_of ("9999-12-31"), ==, GIN_LAST_DAY);
  g_assert_cmpstr (gin_day_format (day_of ("2024-02-28") + 1).text, ==, "2024-02-29");
  g_assert_cmpint (gin_day_month (day_of ("2025-01-31"), -1), ==, day_of ("2024-12-01"));
  g_assert_cmpint (gin_day_month (day_of ("2024-12-31"), 1), ==, day_of ("2025-01-01"));
  g_assert_cmpint (gin_day_weekday (day_of ("2024-01-01")), ==, 0);
  for (size_t i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_false (gin_day_parse (bad[i], &day));
}

static void
test_day_changes_at_midnight_utc_in_every_zone (void)
{
  static const char *const midnights[] = { "2025-03-01T00:00:00Z", "2025-03-01T14:00:00+14:00",
                                           "2025-02-28T12:00:00-12:00",
                                           "2025-03-01T05:45:00+05:45" };

  for (size_t i = 0; i < G_N_ELEMENTS (midnights); i++)
    {
      g_autoptr (GDateTime) time = g_date_time_new_from_iso8601 (midnights[i], NULL);
      const gint64 seconds = g_date_time_to_unix (time);

      g_assert_cmpstr (gin_day_format (gin_day_at (seconds - 1)).text, ==, "2025-02-28");
      g_assert_cmpstr (gin_day_format (gin_day_at (seconds)).text, ==, "2025-03-01");
    }
}

static void
test_words_keep_the_utc_date_in_any_zone (void)
{
  static const char *const zones[][2] = { { "WEST+12", "12:00" },
                                          { "EAST-14", "14:00" },
                                          { "UTC0", "00:00" } };
  g_autoptr (GArray) daily_results = g_array_new (FALSE, FALSE, sizeof (GinDailyResult));
  const GinDay day = day_of ("2025-03-01");

  for (size_t i = 0; i < G_N_ELEMENTS (zones); i++)
    {
      g_autoptr (GPtrArray) rows = gin_rows_new ();

      g_setenv ("TZ", zones[i][0], TRUE);
      gin_daily_add_status (daily_results, day, day, true, rows);
      gin_daily_add_streaks (daily_results, day, rows);

      g_autofree char *text = gin_rows_join (rows);

      gin_assert_contains (text, "Today, Saturday 1 March 2025. Not played.");
      gin_assert_contains (text, zones[i][1]);
    }
}

/* Never update this: results on every server depend on it. The player's moves come from a generator
 * of the test's own, so that only the deal, the rules and the daily bot are pinned. */
static void
test_deal_and_bot_never_change (void)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);
  guint random = 1;

  for (GinDay day = day_of ("2026-01-01"); day <= day_of ("2027-12-31"); day++)
    {
      g_autoptr (GinRecord) record = gin_day_deal (day);
      const GinTable *table = &record->match.table;

      while (!table->counted)
        {
          GinStep step = { .type = GIN_STEP_MOVE };

          random = random * 1103515245U + 12345U;
          step.move = gin_move ((GinMoveType) ((random >> 16) % 4), 0, GIN_NO_CARD);
          if (step.move.type == GIN_MOVE_DISCARD)
            step.move.card = gin_test_card (
                (char[]){ "A23456789TJQK"[(random >> 18) % 13], "CDHS"[random >> 30], 0 });
          if (table->to_move == 0)
            gin_record_add (record, &step);
          else
            play_move (record, GIN_LEVEL_MEDIUM);
        }

      g_autofree char *moves = gin_record_write (record);
      g_autofree char *text = g_strdup_printf ("%s%d %d", strstr (moves, "deal "),
                                               table->result.points[0], table->result.points[1]);

      g_checksum_update (sum, (const guchar *) text, -1);
    }
  g_assert_cmpint (GIN_DAILY_BOT_VERSION, ==, 1);
  g_assert_cmpstr (g_checksum_get_string (sum), ==,
                   "0839cd8d8fcebb43cb33370c2216864bbca15a3f8e5d679b6d4fbfa1792e70e7");
}

static void
test_only_the_first_attempt_counts (Fixture *f, gconstpointer data)
{
  const GinDay day = telling_day (day_of ("2025-03-01"));

  g_assert_false (play (f->match_store, day, day, GIN_LEVEL_EASY).practice);
  g_assert_true (play (f->match_store, day, day, GIN_LEVEL_MEDIUM).practice);
  g_assert_true (play (f->match_store, day - 1, day, GIN_LEVEL_MEDIUM).practice);

  g_autoptr (GArray) daily_results = gin_daily_results_read (f->match_store);

  g_assert_cmpint (gin_daily_results_find (daily_results, day).score, ==,
                   score_of (day, GIN_LEVEL_EASY));
  g_assert_cmpint (gin_daily_results_find (daily_results, day).practices, ==, 1);
  g_assert_cmpint (gin_daily_results_find (daily_results, day - 1).state, ==, GIN_DAILY_MISSED);
}

static void
test_attempt_is_resumed_even_past_midnight (Fixture *f, gconstpointer data)
{
  const GinDay day = day_of ("2025-03-01");
  g_auto (GinSave) save = gin_daily_results_attempt (f->match_store, day, day);
  g_autoptr (GinRecord) record = gin_save_read_record (&save);

  play_move (record, GIN_LEVEL_MEDIUM);
  gin_save_set_record (&save, record, 0);
  gin_match_store_put (f->match_store, &save);

  g_auto (GinSave) again = gin_daily_results_attempt (f->match_store, day, day + 1);
  g_auto (GinSave) next = gin_daily_results_attempt (f->match_store, day + 1, day + 1);

  g_assert_cmpstr (again.info.id.text, ==, save.info.id.text);
  g_assert_cmpstr (again.record, ==, save.record);
  g_assert_false (again.info.practice);
  g_assert_false (next.info.practice);
}

static void
test_deleting_gives_no_second_try (Fixture *f, gconstpointer data)
{
  const GinDay day = day_of ("2025-03-01");
  const GinSaveInfo first = play (f->match_store, day, day, GIN_LEVEL_EASY);

  gin_match_store_delete (f->match_store, &first.id);
  g_assert_true (play (f->match_store, day, day, GIN_LEVEL_MEDIUM).practice);
}

static void
test_earlier_of_two_devices_counts (Fixture *f, gconstpointer data)
{
  const GinDay day = telling_day (day_of ("2025-03-01"));
  g_autoptr (GinRecord) record = play_hand (day, GIN_LEVEL_EASY);
  g_auto (GinSave) other = gin_save_begin (GIN_SAVE_DAILY);

  other.info.day = day;
  other.info.started_at = play (f->match_store, day, day, GIN_LEVEL_MEDIUM).started_at - 60;
  gin_save_set_record (&other, record, 0);
  gin_match_store_put (f->match_store, &other);

  g_autoptr (GArray) daily_results = gin_daily_results_read (f->match_store);

  g_assert_cmpuint (daily_results->len, ==, 1);
  g_assert_cmpint (gin_daily_results_find (daily_results, day).score, ==,
                   score_of (day, GIN_LEVEL_EASY));
}

static void
test_streaks_and_sharing (void)
{
  static const GinDailyResult days[] = {
    { 10, GIN_DAILY_PLAYED, 5 }, { 11, GIN_DAILY_PLAYED, 9 },  { 12, GIN_DAILY_PLAYED, 0 },
    { 13, GIN_DAILY_BEGUN },     { 14, GIN_DAILY_PLAYED, -3 }, { 15, GIN_DAILY_PLAYED, 31 },
  };
  g_autoptr (GArray) daily_results =
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof *days), days, G_N_ELEMENTS (days));
  g_autofree char *text = gin_daily_share (daily_results, 15);

  g_assert_cmpint (gin_daily_results_streak (daily_results, 15, false).current, ==, 2);
  g_assert_cmpint (gin_daily_results_streak (daily_results, 16, false).current, ==, 2);
  g_assert_cmpint (gin_daily_results_streak (daily_results, 17, false).current, ==, 0);
  g_assert_cmpint (gin_daily_results_streak (daily_results, 17, false).best, ==, 3);
  g_assert_cmpint (gin_daily_results_streak (daily_results, 14, true).current, ==, 0);
  g_assert_cmpint (gin_daily_results_streak (daily_results, 15, true).current, ==, 1);
  g_assert_cmpint (gin_daily_results_streak (daily_results, 15, true).best, ==, 2);

  g_autoptr (GinRecord) deal = gin_day_deal (15);
  g_autofree char *par = gin_narrator_par (gin_par_of (deal));
  g_autofree char *expected = g_strconcat ("Gin Rummy daily deal 1970-01-16. Won by 31 points. ",
                                           par, " (Par version 1.) Days in a row: 2.", NULL);

  g_assert_cmpstr (text, ==, expected);
  for (GinDay day = 15; day <= 16; day++)
    {
      g_autoptr (GPtrArray) rows = gin_rows_new ();

      gin_daily_add_status (daily_results, day, 16, false, rows);

      g_autofree char *status = gin_rows_join (rows);

      g_assert_cmpint (strstr (status, "Par: ") != NULL, ==, day == 15);
    }
}

static void
test_nothing_is_sent_before_opting_in (Fixture *f, gconstpointer data)
{
  const GinDay day = day_of ("2025-03-01");
  g_autofree char *file = g_build_filename (f->folder, "board.db", NULL);
  GinRanking ranking;

  f->choice.kind = GIN_LEADERBOARD_NONE;
  gin_leaderboard_client_choose (f->leaderboard, &f->choice);
  play (f->match_store, day, day, GIN_LEVEL_MEDIUM);
  gin_leaderboard_client_send (f->leaderboard);
  g_assert_false (fetch (f->leaderboard, GIN_PERIOD_DAY, day, &ranking));
  /* The server makes its file at the first request, and a request needs a token. */
  g_assert_false (g_file_test (file, G_FILE_TEST_EXISTS));
  g_assert_null (gin_match_store_get_note (f->match_store, "board-secret"));
  gin_assert_contains (ask (f, gin_ranking_request (GIN_PERIOD_DAY, day)), "\"players\":0");

  f->choice.kind = GIN_LEADERBOARD_SERVER;
  gin_leaderboard_client_choose (f->leaderboard, &f->choice);
  g_assert_cmpint (board (f, GIN_PERIOD_DAY, day).own.score, ==, score_of (day, GIN_LEVEL_MEDIUM));
}

static void
test_offline_results_are_sent_later (Fixture *f, gconstpointer data)
{
  const GinDay day = day_of ("2025-02-27");

  g_clear_pointer (&f->server, gin_server_stop);
  gin_leaderboard_client_choose (f->leaderboard, &f->choice);
  for (int i = 0; i < 3; i++)
    play (f->match_store, day + i, day + i, GIN_LEVEL_MEDIUM);
  play (f->match_store, day - 1, day + 2, GIN_LEVEL_MEDIUM);
  gin_test_wait_until (gin_leaderboard_client_get_error (f->leaderboard) != NULL);
  gin_assert_contains (gin_leaderboard_client_get_error (f->leaderboard),
                       "Nothing answers at 127.0.0.1");
  g_assert_cmpint (gin_leaderboard_client_count_waiting (f->leaderboard), ==, 3);

  g_object_unref (f->leaderboard);
  start_server (f);
  f->leaderboard = gin_leaderboard_client_new (f->match_store, f->folder);

  const GinRankingRow february = board (f, GIN_PERIOD_MONTH, day).own;

  g_assert_cmpint (february.days, ==, 2);
  g_assert_cmpint (february.score, ==,
                   score_of (day, GIN_LEVEL_MEDIUM) + score_of (day + 1, GIN_LEVEL_MEDIUM));
  g_assert_cmpint (board (f, GIN_PERIOD_MONTH, day + 2).own.days, ==, 1);
}

static void
test_one_entry_a_player_a_day (Fixture *f, gconstpointer data)
{
  const GinDay day = telling_day (day_of ("2025-03-01"));
  g_autofree char *kept =
      g_strdup_printf ("\"score\":%d,\"new\":false", score_of (day, GIN_LEVEL_EASY));

  gin_assert_contains (enter (f, day, GIN_LEVEL_EASY, "Bob"), "\"new\":true");
  gin_assert_contains (enter (f, day, GIN_LEVEL_MEDIUM, "Bob"), kept);

  /* The same attempt, from a second device with a token of its own. */
  play (f->match_store, day, day, GIN_LEVEL_MEDIUM);
  gin_leaderboard_client_choose (f->leaderboard, &f->choice);
  g_assert_cmpint (board (f, GIN_PERIOD_DAY, day).players, ==, 2);
  gin_match_store_set_note (f->match_store, "board-secret", NULL);
  gin_leaderboard_client_choose (f->leaderboard, &f->choice);
  g_assert_cmpint (board (f, GIN_PERIOD_MONTH, day).players, ==, 2);
  g_assert_cmpint (board (f, GIN_PERIOD_MONTH, day).places[1].days, ==, 1);
}

static void
test_linked_devices_are_one_player (Fixture *f, gconstpointer data)
{
  const GinDay day = telling_day (day_of ("2025-03-02"));
  GinMatchStore *archives[] = { f->match_store, gin_match_store_new ("/dev/null/in-memory") };
  g_autoptr (GinMatchStore) other = archives[1];
  g_autoptr (GinLeaderboardClient) leaderboard = gin_leaderboard_client_new (other, f->folder);
  GinRanking ranking;

  gin_leaderboard_client_choose (f->leaderboard, &f->choice);
  play (f->match_store, day, day, GIN_LEVEL_EASY);
  board (f, GIN_PERIOD_DAY, day);
  play (other, day - 1, day - 1, GIN_LEVEL_MEDIUM);
  play (other, day, day, GIN_LEVEL_MEDIUM);
  gin_leaderboard_client_choose (leaderboard, &f->choice);
  gin_test_wait_until (gin_leaderboard_client_count_waiting (leaderboard) == 0);
  g_assert_cmpint (board (f, GIN_PERIOD_DAY, day).players, ==, 2);

  for (size_t i = 0; i < G_N_ELEMENTS (archives); i++)
    gin_match_store_set_note (archives[i], "sync-account",
                              "TW7AQSH6HVD7KQYQ222TCEV3PVT3 127.0.0.1");
  g_assert_true (fetch (leaderboard, GIN_PERIOD_DAY, day, &ranking));
  ranking = board (f, GIN_PERIOD_MONTH, day);
  g_assert_cmpint (ranking.players, ==, 1);
  g_assert_cmpint (ranking.own.days, ==, 2);
  g_assert_cmpint (ranking.own.score, ==,
                   score_of (day - 1, GIN_LEVEL_MEDIUM) + score_of (day, GIN_LEVEL_EASY));

  gin_match_store_set_note (other, "sync-account", NULL);
  g_assert_true (fetch (leaderboard, GIN_PERIOD_DAY, day, &ranking));
  g_assert_cmpint (ranking.own.score, ==, score_of (day, GIN_LEVEL_EASY));
}

static void
test_forged_results_are_refused (Fixture *f, gconstpointer data)
{
  const GinDay day = day_of ("2025-03-01");
  g_autoptr (GinRecord) honest = play_hand (day, GIN_LEVEL_MEDIUM);
  g_autoptr (GinRecord) part = gin_record_copy (honest, 4);
  g_autoptr (GinRecord) easier = gin_day_deal (day);
  JsonObject *request = submission (day, honest, "Eve");
  JsonArray *moves = gin_json_get_array (request, "moves");

  json_array_add_object_element (moves, json_object_ref (json_array_get_object_element (moves, 0)));
  g_assert_cmpstr (ask (f, request), ==, "illegal");
  g_assert_cmpstr (ask (f, submission (day + 1, honest, "Eve")), ==, "illegal");
  g_assert_cmpstr (ask (f, submission (day, part, "Eve")), ==, "illegal");

  while (!easier->match.table.counted)
    {
      GinStep step = { .type = GIN_STEP_MOVE };
      GinView view;

      gin_record_view (easier, easier->match.table.to_move, &view);
      step.move = gin_bot_choose (view.seat == 0 ? GIN_LEVEL_MEDIUM : GIN_LEVEL_EASY, &view, 1);
      gin_record_add (easier, &step);
    }
  g_assert_cmpstr (ask (f, submission (day, easier, "Eve")), ==, "illegal");
  g_assert_cmpstr (enter (f, gin_daily_results_today () + 2, GIN_LEVEL_MEDIUM, "Eve"), ==,
                   "future-day");
  gin_assert_contains (ask (f, gin_ranking_request (GIN_PERIOD_MONTH, day)), "\"players\":0");

  g_autofree char *real = g_strdup_printf ("\"score\":%d,", score_of (day, GIN_LEVEL_MEDIUM));

  request = submission (day, honest, "Eve");
  json_object_set_int_member (request, "score", 999);
  gin_assert_contains (ask (f, request), real);
}

static void
test_bad_members_are_refused (Fixture *f, gconstpointer data)
{
  static const char *const cases[][3] = {
    { "bot", "2", "unsupported-bot" },
    { "bot", "\"1\"", "bad-message" },
    { "type", "\"cheat\"", "bad-message" },
    { "token", "\"00\"", "bad-message" },
    { "name", "\"a\\nb\"", "bad-message" },
    { "name", "\"\"", "bad-message" },
    { "day", "\"2025-02-30\"", "bad-message" },
    { "attempt", "7", "bad-message" },
    { "former", "7", "bad-message" },
    { "moves", "null", "bad-message" },
    { "moves", "[1]", "bad-message" },
    { "moves", "[]", "illegal" },
    { "moves", "[{\"action\":\"resign\"}]", "illegal" },
    { "moves", "[{\"action\":\"layoff\"}]", "illegal" },
  };
  const GinDay day = day_of ("2025-03-01");
  g_autoptr (GinRecord) record = play_hand (day, GIN_LEVEL_MEDIUM);

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      JsonObject *request = submission (day, record, "Eve");

      json_object_set_member (request, cases[i][0], json_from_string (cases[i][1], NULL));
      g_assert_cmpstr (ask (f, request), ==, cases[i][2]);
    }
}

static void
test_nonsense_from_a_server_is_refused (void)
{
  static const char *const places[] = {
    "1",
    "{\"rank\":2,\"name\":\"A\",\"score\":1,\"days\":1,\"own\":false}",
    "{\"rank\":1,\"name\":\"A\\u001b\",\"score\":1,\"days\":1,\"own\":false}",
    "{\"rank\":1,\"name\":\"A\",\"score\":-2147483648,\"days\":1,\"own\":false}",
    "{\"rank\":1,\"name\":\"A\",\"score\":1,\"days\":1,\"own\":false}",
  };

  for (size_t i = 0; i < G_N_ELEMENTS (places); i++)
    {
      g_autofree char *text = g_strdup_printf ("{\"players\":1,\"places\":[%s]}", places[i]);
      g_autoptr (JsonObject) message = gin_json_parse (text, strlen (text));
      GinRanking ranking;

      g_assert_cmpint (gin_ranking_read (message, &ranking), ==, i == G_N_ELEMENTS (places) - 1);
    }
}

static void
test_ranks_and_withdrawal (Fixture *f, gconstpointer data)
{
  const GinDay day = telling_day (day_of ("2025-03-01"));
  g_autoptr (GPtrArray) rows = gin_rows_new ();
  g_autoptr (GAsyncResult) result = NULL;

  gin_leaderboard_client_choose (f->leaderboard, &f->choice);
  play (f->match_store, day, day, GIN_LEVEL_EASY);
  enter (f, day, GIN_LEVEL_MEDIUM, "Bob");
  enter (f, day, GIN_LEVEL_MEDIUM, "<b>'); --");

  const GinRanking ranking = board (f, GIN_PERIOD_DAY, day);

  gin_daily_add_ranking (&ranking, GIN_PERIOD_DAY, rows);
  g_assert_cmpuint (rows->len, ==, 4);
  g_assert_cmpstr (gin_row_get_text (rows->pdata[0]), ==, "Your rank is 3 of 3.");
  gin_assert_contains (gin_row_get_text (rows->pdata[1]), "Rank 1: Bob, ");
  gin_assert_contains (gin_row_get_text (rows->pdata[2]), "Rank 1: <b>'); --, ");
  gin_assert_contains (gin_row_get_text (rows->pdata[3]), "Rank 3: Ann (you), ");

  gin_leaderboard_client_withdraw_async (f->leaderboard,
                                         &(GinLeaderboardChoice){ GIN_LEADERBOARD_NONE }, NULL,
                                         gin_test_keep_result, &result);
  gin_test_wait_until (result != NULL);
  g_assert_true (gin_leaderboard_client_withdraw_finish (result, NULL));
  g_assert_cmpint (gin_leaderboard_client_get_choice (f->leaderboard)->kind, ==,
                   GIN_LEADERBOARD_NONE);
  gin_assert_contains (ask (f, gin_ranking_request (GIN_PERIOD_MONTH, day)), "\"players\":2");
}

static void
test_a_friends_app_serves_the_board (Fixture *f, gconstpointer data)
{
  const GinDay day = day_of ("2025-03-01");

  g_clear_pointer (&f->server, gin_server_stop);
  f->choice.kind = GIN_LEADERBOARD_HERE;
  gin_leaderboard_client_choose (f->leaderboard, &f->choice);
  play (f->match_store, day, day, GIN_LEVEL_EASY);

  g_assert_true (gin_leaderboard_client_get_hosted_address (f->leaderboard, &f->choice.server));
  g_assert_true (gin_address_is_pinned (&f->choice.server));
  enter (f, day, GIN_LEVEL_MEDIUM, "Bob");
  g_assert_cmpint (board (f, GIN_PERIOD_DAY, day).players, ==, 2);
}

static void
test_a_large_board_keeps_no_token (Fixture *f, gconstpointer data)
{
  const GinDay day = day_of ("2025-03-01");
  g_autoptr (sqlite3) database =
      gin_database_open (f->folder, "board.db", gin_leaderboard_service.migrations, NULL);

  g_assert_true (gin_database_exec (
      database,
      "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000)"
      " INSERT INTO players SELECT i, 'P' || i FROM n;"
      "INSERT INTO standings SELECT player, '2025-03', 1000 + player % 500, 9 FROM players"));
  gin_leaderboard_client_choose (f->leaderboard, &f->choice);
  play (f->match_store, day, day, GIN_LEVEL_EASY);
  board (f, GIN_PERIOD_DAY, day);
  g_test_timer_start ();

  const GinRanking ranking = board (f, GIN_PERIOD_MONTH, day);
  const char *token = token_at (f->match_store, &f->choice.server);
  g_autoptr (sqlite3_stmt) row = gin_database_query (database, "SELECT player FROM entries");

  g_test_message ("The board of 100,000 took %.0f ms", g_test_timer_elapsed () * 1000);
  g_assert_cmpint (ranking.own.rank, ==, 100001);
  g_assert_cmpint (ranking.count, ==, GIN_MAX_RANKING_ROWS);
  g_assert_cmpint (ranking.places[GIN_MAX_RANKING_ROWS - 1].score, ==, 1499);
  g_assert_cmpint (sqlite3_step (row), ==, SQLITE_ROW);
  g_assert_cmpstr (gin_database_text (row, 0), !=, token);
}

static void
test_a_damaged_board_keeps_results_waiting (Fixture *f, gconstpointer data)
{
  g_autofree char *file = g_build_filename (f->folder, "board.db", NULL);

  g_assert_true (
      g_file_set_contents (file, "This is not a database, and must be left alone.", -1, NULL));
  gin_leaderboard_client_choose (f->leaderboard, &f->choice);
  play (f->match_store, 1, 1, GIN_LEVEL_EASY);
  gin_test_wait_until (gin_leaderboard_client_get_error (f->leaderboard) != NULL);
  gin_assert_contains (gin_leaderboard_client_get_error (f->leaderboard), "cannot save");
  g_unlink (file);
  gin_leaderboard_client_send (f->leaderboard);
  g_assert_cmpint (board (f, GIN_PERIOD_DAY, 1).own.rank, ==, 1);
}

static void
forget (Fixture *f, const char *token)
{
  JsonObject *request = gin_json_message ("forget");

  json_object_set_string_member (request, "token", token);
  gin_assert_contains (ask (f, request), "forgotten");
}

static void
test_another_boards_token_is_of_no_use (Fixture *f, gconstpointer data)
{
  const GinDay day = day_of ("2025-03-01");

  gin_leaderboard_client_choose (f->leaderboard, &f->choice);
  play (f->match_store, day, day, GIN_LEVEL_EASY);
  board (f, GIN_PERIOD_DAY, day);
  forget (f, token_at (f->match_store, &(GinAddress){ "127.0.0.2", f->choice.server.port }));
  g_assert_cmpint (board (f, GIN_PERIOD_DAY, day).players, ==, 1);
  forget (f, token_at (f->match_store, &f->choice.server));
  g_assert_cmpint (board (f, GIN_PERIOD_DAY, day).players, ==, 0);
}

static GinSeedHex
token_named (const char *name)
{
  const GinSeed token = gin_seed_from_number (g_str_hash (name));

  return gin_seed_to_hex (&token);
}

/* Gives the fixture the match store of a player who has entries under two tokens that any board
 * got. */
static void
upgrade_player (Fixture *f, GinDay day)
{
  g_autofree char *sql = g_strdup_printf (
      "DELETE FROM matches WHERE kind = 'daily'; REPLACE INTO notes VALUES ('board-token', '%s'),"
      " ('board-former-token', '%s'), ('board-choice', 'server\n127.0.0.1:%d\nAnn')",
      token_named ("Ann").text, token_named ("Annie").text, f->choice.server.port);

  enter (f, day, GIN_LEVEL_MEDIUM, "Ann");
  enter (f, day + 1, GIN_LEVEL_MEDIUM, "Annie");
  g_clear_object (&f->leaderboard);
  g_object_unref (f->match_store);
  f->match_store = gin_test_upgrade_match_store (gin_test_folder (), sql);
}

static void
test_an_upgrade_keeps_the_entries_and_retires_the_shared_token (Fixture *f, gconstpointer data)
{
  const GinDay day = day_of ("2025-03-01");
  GinSeed former;

  upgrade_player (f, day);
  f->leaderboard = gin_leaderboard_client_new (f->match_store, f->folder);
  gin_test_wait_until (!gin_leaderboard_token_peek_former (f->match_store, &former));
  forget (f, token_named ("Ann").text);
  forget (f, token_named ("Annie").text);
  g_assert_cmpint (board (f, GIN_PERIOD_MONTH, day).own.days, ==, 2);
}

static void
test_a_new_board_is_not_sent_the_shared_token (Fixture *f, gconstpointer data)
{
  GinSeed former;

  upgrade_player (f, day_of ("2025-03-01"));
  f->leaderboard = gin_leaderboard_client_new (f->match_store, f->folder);
  g_assert_false (gin_leaderboard_client_would_leave (f->leaderboard, &f->choice));
  f->choice.kind = GIN_LEADERBOARD_HERE;
  g_assert_true (gin_leaderboard_client_would_leave (f->leaderboard, &f->choice));
  g_assert_true (gin_leaderboard_token_peek_former (f->match_store, &former));
  g_clear_pointer (&f->server, gin_server_stop);
  gin_leaderboard_client_choose (f->leaderboard, &f->choice);
  g_assert_false (gin_leaderboard_token_peek_former (f->match_store, &former));
}

static void
test_entries_follow_a_board_to_tls (Fixture *f, gconstpointer data)
{
  const GinDay day = day_of ("2025-03-01");
  g_autoptr (GTlsCertificate) certificate = gin_certificate_load (f->folder, "test.pem", NULL);

  gin_leaderboard_client_choose (f->leaderboard, &f->choice);
  play (f->match_store, day, day, GIN_LEVEL_EASY);
  board (f, GIN_PERIOD_DAY, day);
  gin_server_stop (f->server);
  f->server = gin_server_start (&(GinServerConfig){ "127.0.0.1", f->choice.server.port, f->folder,
                                                    "tables.db", certificate, 1 },
                                NULL);
  f->choice.server = gin_server_get_address (f->server);
  g_assert_false (gin_leaderboard_client_would_leave (f->leaderboard, &f->choice));
  gin_leaderboard_client_choose (f->leaderboard, &f->choice);
  g_assert_cmpint (board (f, GIN_PERIOD_DAY, day).players, ==, 1);
  g_assert_cmpint (board (f, GIN_PERIOD_DAY, day).own.rank, ==, 1);
}

int
main (int argc, char **argv)
{
  g_setenv ("GIN_RUMMY_HOST_ADDRESS", "127.0.0.1", TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/daily/dates", test_dates);
  g_test_add_func ("/daily/day-changes-at-midnight-utc-in-every-zone",
                   test_day_changes_at_midnight_utc_in_every_zone);
  g_test_add_func ("/daily/words-keep-the-utc-date-in-any-zone",
                   test_words_keep_the_utc_date_in_any_zone);
  g_test_add_func ("/daily/deal-and-bot-never-change", test_deal_and_bot_never_change);
  g_test_add ("/daily/only-the-first-attempt-counts", Fixture, NULL, set_up,
              test_only_the_first_attempt_counts, tear_down);
  g_test_add ("/daily/attempt-is-resumed-even-past-midnight", Fixture, NULL, set_up,
              test_attempt_is_resumed_even_past_midnight, tear_down);
  g_test_add ("/daily/deleting-gives-no-second-try", Fixture, NULL, set_up,
              test_deleting_gives_no_second_try, tear_down);
  g_test_add ("/daily/earlier-of-two-devices-counts", Fixture, NULL, set_up,
              test_earlier_of_two_devices_counts, tear_down);
  g_test_add_func ("/daily/streaks-and-sharing", test_streaks_and_sharing);
  g_test_add ("/daily/nothing-is-sent-before-opting-in", Fixture, NULL, set_up,
              test_nothing_is_sent_before_opting_in, tear_down);
  g_test_add ("/daily/offline-results-are-sent-later", Fixture, NULL, set_up,
              test_offline_results_are_sent_later, tear_down);
  g_test_add ("/daily/one-entry-a-player-a-day", Fixture, NULL, set_up,
              test_one_entry_a_player_a_day, tear_down);
  g_test_add ("/daily/linked-devices-are-one-player", Fixture, NULL, set_up,
              test_linked_devices_are_one_player, tear_down);
  g_test_add ("/daily/forged-results-are-refused", Fixture, NULL, set_up,
              test_forged_results_are_refused, tear_down);
  g_test_add ("/daily/bad-members-are-refused", Fixture, NULL, set_up, test_bad_members_are_refused,
              tear_down);
  g_test_add_func ("/daily/nonsense-from-a-server-is-refused",
                   test_nonsense_from_a_server_is_refused);
  g_test_add ("/daily/ranks-and-withdrawal", Fixture, NULL, set_up, test_ranks_and_withdrawal,
              tear_down);
  g_test_add ("/daily/a-friends-app-serves-the-board", Fixture, NULL, set_up,
              test_a_friends_app_serves_the_board, tear_down);
  g_test_add ("/daily/a-large-board-keeps-no-token", Fixture, NULL, set_up,
              test_a_large_board_keeps_no_token, tear_down);
  g_test_add ("/daily/a-damaged-board-keeps-results-waiting", Fixture, NULL, set_up,
              test_a_damaged_board_keeps_results_waiting, tear_down);
  g_test_add ("/daily/another-boards-token-is-of-no-use", Fixture, NULL, set_up,
              test_another_boards_token_is_of_no_use, tear_down);
  g_test_add ("/daily/an-upgrade-keeps-the-entries-and-retires-the-shared-token", Fixture, NULL,
              set_up, test_an_upgrade_keeps_the_entries_and_retires_the_shared_token, tear_down);
  g_test_add ("/daily/a-new-board-is-not-sent-the-shared-token", Fixture, NULL, set_up,
              test_a_new_board_is_not_sent_the_shared_token, tear_down);
  g_test_add ("/daily/entries-follow-a-board-to-tls", Fixture, NULL, set_up,
              test_entries_follow_a_board_to_tls, tear_down);
  return g_test_run ();
}
