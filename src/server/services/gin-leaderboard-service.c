#include "server/services/gin-leaderboard-service.h"

#include "bot/gin-bot.h"
#include "engine/gin-match-stats.h"
#include "net/protocol/gin-leaderboard-protocol.h"
#include "util/gin-clock.h"
#include "util/gin-seeds.h"

enum
{
  MAX_ATTEMPT_CHARS = 64,
  MAX_ENTRIES_EACH = 10000, /* 27 years of them */
  MONTH_CHARS = sizeof "2026-12" - 1
};

/* A player is the hash of a token. A period is a day or a month, whose sums are kept as entries
 * come in, so that a board is read straight from an index. */
static const char *const migrations[] = {
  ("CREATE TABLE players (player TEXT PRIMARY KEY, name TEXT NOT NULL) WITHOUT ROWID;"
   "CREATE TABLE entries (player TEXT NOT NULL, day TEXT NOT NULL, attempt TEXT,"
   " bot INTEGER NOT NULL, score INTEGER NOT NULL, record TEXT NOT NULL,"
   " UNIQUE (player, day), UNIQUE (attempt, day));"
   "CREATE TABLE standings (player TEXT NOT NULL, period TEXT NOT NULL, score INTEGER NOT NULL,"
   " days INTEGER NOT NULL, UNIQUE (player, period));"
   "CREATE INDEX standings_by_score ON standings (period, score DESC)"),
  NULL,
};

typedef struct
{
  GinSeedHex player;
  const char *name;
  const char *attempt; /* or NULL */
  GinDay day;
  int bot;
  JsonArray *moves;
} Submission;

static JsonObject *
refuse (GinNetError net_error)
{
  return gin_service_call_refusal (gin_net_error_code (net_error));
}

static bool
get_player (JsonObject *request, const char *member, GinSeedHex *player)
{
  GinSeed token;

  if (!gin_json_get_seed (request, member, &token))
    return false;
  token = gin_seed_hash (&token, 1);
  *player = gin_seed_to_hex (&token);
  return true;
}

static GinDayText
period_key (GinPeriod period, GinDay day)
{
  GinDayText key = gin_day_format (day);

  if (period == GIN_PERIOD_MONTH)
    key.text[MONTH_CHARS] = '\0';
  return key;
}

static void
let_bot_reply (GinRecord *record)
{
  GinStep step = { .type = GIN_STEP_MOVE };
  GinView view;

  while (record->match.table.to_move == 1)
    {
      gin_record_view (record, 1, &view);
      step.move = gin_bot_choose_daily (&view);
      if (gin_record_add (record, &step) != GIN_ALLOWED)
        g_return_if_reached ();
    }
}

/* The moves must be legal, and end just as the hand does. */
static GinNetError
replay (GinRecord *record, JsonArray *moves)
{
  for (guint i = 0; i < json_array_get_length (moves); i++)
    {
      JsonNode *node = json_array_get_element (moves, i);
      GinStep step = { .type = GIN_STEP_MOVE };

      if (!JSON_NODE_HOLDS_OBJECT (node)
          || !gin_json_get_move (json_node_get_object (node), &step.move))
        return GIN_NET_ERROR_BAD_MESSAGE;
      if (gin_move_ends_match (step.move.type) || gin_record_add (record, &step) != GIN_ALLOWED)
        return GIN_NET_ERROR_ILLEGAL;
      let_bot_reply (record);
    }
  return record->match.table.counted ? GIN_NET_ERROR_NONE : GIN_NET_ERROR_ILLEGAL;
}

static bool
add_to_standing (sqlite3 *database, const Submission *entry, GinPeriod period, int score)
{
  return gin_database_run (gin_database_query (
      database,
      "INSERT INTO standings VALUES (?1, ?2, ?3, 1) ON CONFLICT (player, period)"
      " DO UPDATE SET score = score + ?3, days = days + 1",
      GIN_SQL_TEXT (entry->player.text), GIN_SQL_TEXT (period_key (period, entry->day).text),
      GIN_SQL_INT (score)));
}

static bool
store (sqlite3 *database, const Submission *entry, const GinRecord *record, bool *fresh)
{
  const GinMatchStats stats = gin_match_stats_of (record, 0);
  const int score = stats.total - stats.rival_total;
  g_autofree char *text = gin_record_write (record);

  if (!gin_database_run (gin_database_query (database, "REPLACE INTO players VALUES (?, ?)",
                                             GIN_SQL_TEXT (entry->player.text),
                                             GIN_SQL_TEXT (entry->name)))
      || !gin_database_run (gin_database_query (
          database, "INSERT OR IGNORE INTO entries VALUES (?, ?, ?, ?, ?, ?)",
          GIN_SQL_TEXT (entry->player.text), GIN_SQL_TEXT (gin_day_format (entry->day).text),
          GIN_SQL_TEXT (entry->attempt), GIN_SQL_INT (entry->bot), GIN_SQL_INT (score),
          GIN_SQL_TEXT (text))))
    return false;
  *fresh = sqlite3_changes (database) > 0;
  return !*fresh
         || (add_to_standing (database, entry, GIN_PERIOD_DAY, score)
             && add_to_standing (database, entry, GIN_PERIOD_MONTH, score));
}

static JsonObject *
describe_entry (sqlite3 *database, const Submission *entry, bool fresh)
{
  g_autoptr (sqlite3_stmt) row = gin_database_query (
      database,
      "SELECT score FROM entries WHERE player = ?1 AND day = ?2"
      " UNION ALL SELECT score FROM entries WHERE attempt = ?3 AND day = ?2",
      GIN_SQL_TEXT (entry->player.text), GIN_SQL_TEXT (gin_day_format (entry->day).text),
      GIN_SQL_TEXT (entry->attempt));

  if (row == NULL || sqlite3_step (row) != SQLITE_ROW)
    return refuse (GIN_NET_ERROR_STORAGE);

  JsonObject *answer = gin_json_message ("entry");

  json_object_set_int_member (answer, "score", sqlite3_column_int (row, 0));
  json_object_set_boolean_member (answer, "new", fresh);
  return answer;
}

static bool
read_submission (JsonObject *request, Submission *entry)
{
  entry->name = gin_json_get_string (request, "name");
  entry->attempt = gin_json_get_string (request, "attempt");
  entry->moves = gin_json_get_array (request, "moves");
  return get_player (request, "token", &entry->player)
         && gin_text_is_plain (entry->name, GIN_MAX_NAME_CHARS)
         && (gin_json_lacks (request, "attempt")
             || gin_text_is_plain (entry->attempt, MAX_ATTEMPT_CHARS))
         && gin_ranking_get_day (request, &entry->day)
         && gin_json_get_int (request, "bot", 0, G_MAXINT, &entry->bot) && entry->moves != NULL;
}

static JsonObject *
submit (sqlite3 *database, JsonObject *request)
{
  Submission entry;
  bool fresh = false;

  if (!read_submission (request, &entry))
    return refuse (GIN_NET_ERROR_BAD_MESSAGE);
  if (entry.bot != GIN_DAILY_BOT_VERSION)
    return gin_service_call_refusal (GIN_RANKING_UNSUPPORTED_BOT);
  if (entry.day > gin_day_at (gin_clock_now ()))
    return gin_service_call_refusal (GIN_RANKING_FUTURE_DAY);
  if (gin_database_number (gin_database_query (database,
                                               "SELECT count(*) FROM entries WHERE player = ?",
                                               GIN_SQL_TEXT (entry.player.text)))
      >= MAX_ENTRIES_EACH)
    return refuse (GIN_NET_ERROR_SERVER_FULL);

  g_autoptr (GinRecord) record = gin_day_deal (entry.day);
  const GinNetError net_error = replay (record, entry.moves);

  if (net_error != GIN_NET_ERROR_NONE)
    return refuse (net_error);
  if (!gin_database_commit (database,
                            gin_database_exec (database, "BEGIN IMMEDIATE")
                                && store (database, &entry, record, &fresh),
                            NULL))
    return refuse (GIN_NET_ERROR_STORAGE);
  return describe_entry (database, &entry, fresh);
}

static GinRankingRow
read_place (sqlite3_stmt *row)
{
  GinRankingRow place = { .score = sqlite3_column_int (row, 1),
                          .days = sqlite3_column_int (row, 2),
                          .own = sqlite3_column_int (row, 3) };

  g_strlcpy (place.name.text, gin_database_text (row, 0), sizeof place.name.text);
  return place;
}

static bool
read_best (sqlite3 *database, const char *period, const char *player, GinRanking *ranking)
{
  g_autoptr (sqlite3_stmt) row = gin_database_query (
      database,
      "SELECT name, score, days, player = ? FROM standings JOIN players USING (player)"
      " WHERE period = ? ORDER BY score DESC, standings.rowid LIMIT ?",
      GIN_SQL_TEXT (player), GIN_SQL_TEXT (period), GIN_SQL_INT (GIN_MAX_RANKING_ROWS));
  int status = SQLITE_ERROR;

  while (row != NULL && (status = sqlite3_step (row)) == SQLITE_ROW)
    {
      GinRankingRow *place = &ranking->places[ranking->count++];

      *place = read_place (row);
      place->rank =
          ranking->count > 1 && place[-1].score == place->score ? place[-1].rank : ranking->count;
    }
  return status == SQLITE_DONE;
}

static bool
read_own (sqlite3 *database, const char *period, const char *player, GinRankingRow *own)
{
  g_autoptr (sqlite3_stmt) row = gin_database_query (
      database,
      "SELECT name, score, days, 1,"
      " (SELECT count(*) FROM standings WHERE period = ?2 AND score > own.score)"
      " FROM standings AS own JOIN players USING (player) WHERE player = ?1 AND period = ?2",
      GIN_SQL_TEXT (player), GIN_SQL_TEXT (period));
  const int status = row != NULL ? sqlite3_step (row) : SQLITE_ERROR;

  if (status != SQLITE_ROW)
    return status == SQLITE_DONE;
  *own = read_place (row);
  own->rank = sqlite3_column_int (row, 4) + 1;
  return true;
}

static bool
count_players (sqlite3 *database, const char *period, int *players)
{
  g_autoptr (sqlite3_stmt) row = gin_database_query (
      database, "SELECT count(*) FROM standings WHERE period = ?", GIN_SQL_TEXT (period));

  if (row == NULL || sqlite3_step (row) != SQLITE_ROW)
    return false;
  *players = sqlite3_column_int (row, 0);
  return true;
}

static JsonObject *
show (sqlite3 *database, JsonObject *request)
{
  GinSeedHex player = { "" };
  GinRanking ranking = { 0 };
  GinPeriod period = GIN_PERIOD_DAY;
  GinDay day = 0;

  if (!gin_ranking_get_period (request, &period, &day)
      || (!gin_json_lacks (request, "token") && !get_player (request, "token", &player)))
    return refuse (GIN_NET_ERROR_BAD_MESSAGE);

  const GinDayText key = period_key (period, day);

  return read_best (database, key.text, player.text, &ranking)
                 && read_own (database, key.text, player.text, &ranking.own)
                 && count_players (database, key.text, &ranking.players)
             ? gin_ranking_write (&ranking)
             : refuse (GIN_NET_ERROR_STORAGE);
}

static JsonObject *
forget (sqlite3 *database, JsonObject *request)
{
  static const char *const deletions[] = { "DELETE FROM standings WHERE player = ?",
                                           "DELETE FROM entries WHERE player = ?",
                                           "DELETE FROM players WHERE player = ?" };
  GinSeedHex player;

  if (!get_player (request, "token", &player))
    return refuse (GIN_NET_ERROR_BAD_MESSAGE);

  bool written = gin_database_exec (database, "BEGIN IMMEDIATE");

  for (size_t i = 0; written && i < G_N_ELEMENTS (deletions); i++)
    written =
        gin_database_run (gin_database_query (database, deletions[i], GIN_SQL_TEXT (player.text)));
  if (!gin_database_commit (database, written, NULL))
    return refuse (GIN_NET_ERROR_STORAGE);
  gin_database_empty_log (database);
  return gin_json_message ("forgotten");
}

/* Gives the former player's entries to the present one. Of two for one day, the first stays. */
static bool
merge_players (sqlite3 *database, const char *player, const char *former)
{
  static const char *const steps[] = {
    ("DELETE FROM entries WHERE player IN (?1, ?2) AND rowid NOT IN"
     " (SELECT min(rowid) FROM entries WHERE player IN (?1, ?2) GROUP BY day)"),
    "UPDATE entries SET player = ?1 WHERE player = ?2",
    "INSERT OR IGNORE INTO players SELECT ?1, name FROM players WHERE player = ?2",
    "DELETE FROM players WHERE player = ?2",
    "DELETE FROM standings WHERE player IN (?1, ?2)",
    "INSERT INTO standings SELECT player, day, score, 1 FROM entries WHERE player IN (?1, ?2)",
    ("INSERT INTO standings SELECT player, substr(day, 1, 7), sum(score), count(*) FROM entries"
     " WHERE player IN (?1, ?2) GROUP BY 2"),
  };
  bool written = gin_database_exec (database, "BEGIN IMMEDIATE");

  for (size_t i = 0; written && i < G_N_ELEMENTS (steps); i++)
    written = gin_database_run (
        gin_database_query (database, steps[i], GIN_SQL_TEXT (player), GIN_SQL_TEXT (former)));
  return gin_database_commit (database, written, NULL);
}

static bool
is_known (sqlite3 *database, const char *player)
{
  g_autoptr (sqlite3_stmt) row = gin_database_query (
      database, "SELECT 1 FROM players WHERE player = ?", GIN_SQL_TEXT (player));

  return row != NULL && sqlite3_step (row) == SQLITE_ROW;
}

static GinNetError
adopt_former (sqlite3 *database, JsonObject *request)
{
  GinSeedHex player;
  GinSeedHex former;

  if (gin_json_lacks (request, "former"))
    return GIN_NET_ERROR_NONE;
  if (!get_player (request, "token", &player) || !get_player (request, "former", &former))
    return GIN_NET_ERROR_BAD_MESSAGE;
  if (g_str_equal (player.text, former.text) || !is_known (database, former.text))
    return GIN_NET_ERROR_NONE;
  return merge_players (database, player.text, former.text) ? GIN_NET_ERROR_NONE
                                                            : GIN_NET_ERROR_STORAGE;
}

static JsonObject *
answer (sqlite3 *database, JsonObject *request)
{
  const char *type = gin_json_get_string (request, "type");
  const GinNetError net_error = adopt_former (database, request);

  if (net_error != GIN_NET_ERROR_NONE)
    return refuse (net_error);
  if (g_str_equal (type, "submit"))
    return submit (database, request);
  if (g_str_equal (type, "board"))
    return show (database, request);
  return g_str_equal (type, "forget") ? forget (database, request)
                                      : refuse (GIN_NET_ERROR_BAD_MESSAGE);
}

static const char *const growing[] = { "submit", NULL };

const GinService gin_leaderboard_service = { GIN_RANKING_PATH, "board.db", migrations,
                                             answer,           growing,    "server-full" };
