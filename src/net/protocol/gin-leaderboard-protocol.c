#include "net/protocol/gin-leaderboard-protocol.h"

enum
{
  MAX_SCORE = 1000 * 1000,
  MAX_DAYS = 31
};

static const char *const period_names[GIN_N_PERIODS] = { "day", "month" };

static JsonObject *
write_place (const GinRankingRow *place)
{
  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "rank", place->rank);
  json_object_set_string_member (object, "name", place->name.text);
  json_object_set_int_member (object, "score", place->score);
  json_object_set_int_member (object, "days", place->days);
  json_object_set_boolean_member (object, "own", place->own);
  return object;
}

JsonObject *
gin_ranking_write (const GinRanking *ranking)
{
  JsonObject *message = gin_json_message ("board");
  JsonArray *places = json_array_new ();

  for (int i = 0; i < ranking->count; i++)
    json_array_add_object_element (places, write_place (&ranking->places[i]));
  json_object_set_int_member (message, "players", ranking->players);
  json_object_set_array_member (message, "places", places);
  if (ranking->own.rank > 0)
    json_object_set_object_member (message, "own", write_place (&ranking->own));
  return message;
}

static bool
read_place (JsonNode *node, int players, GinRankingRow *place)
{
  JsonObject *object = JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
  const char *name = object != NULL ? gin_json_get_string (object, "name") : NULL;

  if (!gin_text_is_safe (name, GIN_MAX_NAME_CHARS))
    return false;
  g_strlcpy (place->name.text, name, sizeof place->name.text);
  return gin_json_get_int (object, "rank", 1, players, &place->rank)
         && gin_json_get_int (object, "score", -MAX_SCORE, MAX_SCORE, &place->score)
         && gin_json_get_int (object, "days", 1, MAX_DAYS, &place->days)
         && gin_json_get_bool (object, "own", &place->own);
}

bool
gin_ranking_read (JsonObject *message, GinRanking *ranking)
{
  JsonArray *places = gin_json_get_array (message, "places");

  *ranking = (GinRanking){ 0 };
  if (places == NULL || !gin_json_get_int (message, "players", 0, G_MAXINT, &ranking->players))
    return false;
  ranking->count = (int) MIN (json_array_get_length (places), GIN_MAX_RANKING_ROWS);
  for (int i = 0; i < ranking->count; i++)
    if (!read_place (json_array_get_element (places, (guint) i), ranking->players,
                     &ranking->places[i]))
      return false;
  return gin_json_lacks (message, "own")
         || read_place (json_object_get_member (message, "own"), ranking->players, &ranking->own);
}

bool
gin_ranking_get_day (JsonObject *message, GinDay *day)
{
  return gin_day_parse (gin_json_get_string (message, "day"), day);
}

bool
gin_ranking_get_period (JsonObject *message, GinPeriod *period, GinDay *day)
{
  const int word = gin_json_get_word (message, "period", period_names, GIN_N_PERIODS);

  *period = (GinPeriod) MAX (word, 0);
  return word >= 0 && gin_ranking_get_day (message, day);
}

JsonObject *
gin_ranking_request (GinPeriod period, GinDay day)
{
  JsonObject *request = gin_json_message ("board");

  json_object_set_string_member (request, "period", period_names[period]);
  json_object_set_string_member (request, "day", gin_day_format (day).text);
  return request;
}

JsonObject *
gin_ranking_submission (GinDay day, int bot, const GinRecord *record)
{
  JsonObject *request = gin_json_message ("submit");
  JsonArray *moves = json_array_new ();

  for (guint i = 0; i < record->steps->len; i++)
    {
      const GinStep *step = &g_array_index (record->steps, GinStep, i);

      if (step->type == GIN_STEP_MOVE && step->move.seat == 0)
        {
          JsonObject *move = json_object_new ();

          gin_json_set_move (move, &step->move);
          json_array_add_object_element (moves, move);
        }
    }
  json_object_set_string_member (request, "day", gin_day_format (day).text);
  json_object_set_int_member (request, "bot", bot);
  json_object_set_array_member (request, "moves", moves);
  return request;
}
