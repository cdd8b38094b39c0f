/* How fast a leaderboard of 100,000 players answers, connection included. Fails at 50 ms. */
#include "bench-percentile.h"
#include "bench-server.h"

#include "net/protocol/gin-leaderboard-protocol.h"
#include "server/services/gin-leaderboard-service.h"

enum
{
  PLAYERS = 100000,
  QUESTIONS = 300,
  TARGET_MS = 50
};

/* Straight into the file, each a copy of one real entry, with a better score than any real one. So
 * finding the asker's place means counting them all. */
static void
fill_board (const char *folder)
{
  const GinService *service = &gin_leaderboard_service;
  g_autoptr (sqlite3) database =
      gin_database_open (folder, service->file, service->migrations, NULL);

  if (!gin_database_run (gin_database_query (
          database,
          "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?)"
          " INSERT INTO players SELECT lower(hex(randomblob(32))), 'Copy' FROM numbers",
          GIN_SQL_INT (PLAYERS)))
      || !gin_database_exec (
          database,
          "INSERT INTO entries SELECT players.player, day, NULL, bot, 400 + random() % 100, record"
          " FROM players, (SELECT * FROM entries LIMIT 1) WHERE name = 'Copy';"
          "INSERT OR IGNORE INTO standings SELECT player, day, score, 1 FROM entries;"
          "INSERT OR IGNORE INTO standings SELECT player, substr(day, 1, 7), score, 1 FROM "
          "entries"))
    g_error ("%s", sqlite3_errmsg (database));
}

int
main (void)
{
  BenchServer server = bench_server_start ();
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  JsonObject *submission = bench_new_submission ();
  g_autofree char *token = g_strdup (gin_json_get_string (submission, "token"));

  json_object_unref (bench_server_ask (&server.address, submission));
  fill_board (server.folder);
  for (int i = 0; i < QUESTIONS; i++)
    {
      JsonObject *question =
          gin_ranking_request (i % 2 ? GIN_PERIOD_DAY : GIN_PERIOD_MONTH, BENCH_DAY);
      GinRanking ranking;

      json_object_set_string_member (question, "token", token);

      const gint64 start = g_get_monotonic_time ();
      g_autoptr (JsonObject) answer = bench_server_ask (&server.address, question);
      const double time = (double) (g_get_monotonic_time () - start) / 1000;

      if (!gin_ranking_read (answer, &ranking) || ranking.own.rank != PLAYERS + 1)
        g_error ("The board is wrong");
      g_array_append_val (times, time);
    }
  bench_server_stop (&server);
  g_print ("%d players: median %.1f ms, 99th percentile %.1f ms, worst %.1f ms\n", PLAYERS,
           bench_percentile (times, 50), bench_percentile (times, 99),
           bench_percentile (times, 100));
  return bench_percentile (times, 99) >= TARGET_MS;
}
