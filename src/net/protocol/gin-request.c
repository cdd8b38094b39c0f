#include "net/protocol/gin-request.h"

static const char *const names[GIN_N_REQUESTS] = {
  [GIN_REQUEST_LOOK] = "look",           [GIN_REQUEST_OPEN] = "open",
  [GIN_REQUEST_JOIN] = "join",           [GIN_REQUEST_RESUME] = "resume",
  [GIN_REQUEST_MOVE] = "move",           [GIN_REQUEST_READY] = "ready",
  [GIN_REQUEST_SEEN] = "seen",           [GIN_REQUEST_REMATCH] = "rematch",
  [GIN_REQUEST_HAND_OVER] = "hand-over", [GIN_REQUEST_TAKE_BACK] = "take-back",
  [GIN_REQUEST_CHAT] = "chat",           [GIN_REQUEST_PRESENCE] = "presence",
  [GIN_REQUEST_PING] = "ping",
};

const char *
gin_request_name (GinRequestType type)
{
  return names[type];
}

JsonObject *
gin_seat_bot_write (const GinSeatBot *bot)
{
  if (bot->level[0] == '\0')
    return NULL;

  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "level", bot->level);
  json_object_set_int_member (object, "delay_ms", bot->delay_ms);
  return object;
}

bool
gin_seat_bot_read (JsonNode *node, GinSeatBot *bot)
{
  *bot = (GinSeatBot){ 0 };
  if (node == NULL || !JSON_NODE_HOLDS_OBJECT (node))
    return node == NULL || JSON_NODE_HOLDS_NULL (node);

  JsonObject *object = json_node_get_object (node);
  const char *level = gin_json_get_string (object, "level");

  return level != NULL && *level != '\0'
         && g_strlcpy (bot->level, level, sizeof bot->level) < sizeof bot->level
         && (gin_json_lacks (object, "delay_ms")
             || gin_json_get_int (object, "delay_ms", 0, GIN_MAX_BOT_DELAY_MS, &bot->delay_ms));
}

static void
write_plan (const GinTablePlan *plan, JsonObject *message)
{
  JsonArray *bots = json_array_new ();

  for (GinSeat seat = 0; seat < plan->rules.players; seat++)
    json_array_add_object_element (bots, gin_seat_bot_write (&plan->bots[seat]));
  gin_json_set_rules (message, "rules", &plan->rules);
  json_object_set_array_member (message, "bots", bots);
  json_object_set_boolean_member (message, "coach", plan->coach);
}

static GinNetError
read_plan (JsonObject *message, GinTablePlan *plan)
{
  JsonArray *bots = gin_json_get_array (message, "bots");

  if (!gin_json_get_rules (message, "rules", &plan->rules))
    return GIN_NET_ERROR_UNSUPPORTED_RULES;
  if (!gin_json_get_flag (message, "coach", &plan->coach))
    return GIN_NET_ERROR_BAD_MESSAGE;
  if (bots == NULL || json_array_get_length (bots) != (guint) plan->rules.players)
    return gin_json_lacks (message, "bots") ? GIN_NET_ERROR_NONE : GIN_NET_ERROR_BAD_MESSAGE;
  for (GinSeat seat = 0; seat < plan->rules.players; seat++)
    if (!gin_seat_bot_read (json_array_get_element (bots, (guint) seat), &plan->bots[seat]))
      return GIN_NET_ERROR_BAD_MESSAGE;
  return plan->bots[0].level[0] == '\0' ? GIN_NET_ERROR_NONE : GIN_NET_ERROR_BAD_MESSAGE;
}

static void
write_greeting (const GinRequest *request, JsonObject *message)
{
  json_object_set_int_member (message, "version", GIN_PROTOCOL_VERSION);
  if (request->type != GIN_REQUEST_LOOK)
    gin_json_set_seed (message, "token", &request->token);
  if (request->type == GIN_REQUEST_OPEN || request->type == GIN_REQUEST_JOIN)
    json_object_set_string_member (message, "name", request->name.text);
  if (request->type != GIN_REQUEST_RESUME && request->key.text[0] != '\0')
    json_object_set_string_member (message, "key", request->key.text);
  if (request->type == GIN_REQUEST_OPEN)
    write_plan (&request->plan, message);
}

static bool
has_after (GinRequestType type)
{
  return type != GIN_REQUEST_LOOK && type != GIN_REQUEST_CHAT && type != GIN_REQUEST_PRESENCE
         && type != GIN_REQUEST_PING;
}

char *
gin_request_write (const GinRequest *request)
{
  JsonObject *message = json_object_new ();

  json_object_set_string_member (message, "type", names[request->type]);
  if (has_after (request->type))
    json_object_set_int_member (message, "after", request->after);

  if (gin_request_greets (request->type))
    write_greeting (request, message);
  else if (request->type == GIN_REQUEST_MOVE)
    gin_json_set_move (message, &request->move);
  else if (request->type == GIN_REQUEST_READY)
    gin_json_set_seed (message, "entropy", &request->entropy);
  else if (request->type == GIN_REQUEST_PRESENCE)
    json_object_set_boolean_member (message, "away", request->away);
  else if (request->type == GIN_REQUEST_HAND_OVER)
    {
      gin_json_set_seat (message, "seat", request->seat);
      json_object_set_object_member (message, "bot", gin_seat_bot_write (&request->bot));
    }
  else if (request->type == GIN_REQUEST_CHAT)
    {
      json_object_set_string_member (message, "text", request->text);
      json_object_set_int_member (message, "serial", request->serial);
    }
  return gin_json_finish (message);
}

static bool
read_text (JsonObject *message, const char *name, int max_chars, char *buffer)
{
  const char *text = gin_json_get_string (message, name);

  if (!gin_text_is_plain (text, max_chars))
    return false;
  g_strlcpy (buffer, text, (gsize) max_chars * 4 + 1);
  return true;
}

static bool
read_optional_count (JsonObject *message, const char *name, int *count)
{
  return gin_json_lacks (message, name) || gin_json_get_int (message, name, 0, G_MAXINT, count);
}

static GinNetError
read_greeting (JsonObject *message, GinRequest *request)
{
  const bool named = request->type == GIN_REQUEST_OPEN || request->type == GIN_REQUEST_JOIN;
  int version = 0;

  if (!gin_json_get_int (message, "version", G_MININT, G_MAXINT, &version))
    return GIN_NET_ERROR_BAD_MESSAGE;
  if (version != GIN_PROTOCOL_VERSION)
    return GIN_NET_ERROR_UNSUPPORTED_VERSION;
  if (request->type == GIN_REQUEST_LOOK)
    return GIN_NET_ERROR_NONE;
  if (!gin_json_get_seed (message, "token", &request->token)
      || !read_optional_count (message, "after", &request->after)
      || (!gin_json_lacks (message, "key")
          && !gin_key_proof_read (gin_json_get_string (message, "key"), &request->key))
      || (named && !read_text (message, "name", GIN_MAX_NAME_CHARS, request->name.text)))
    return GIN_NET_ERROR_BAD_MESSAGE;
  return request->type == GIN_REQUEST_OPEN ? read_plan (message, &request->plan)
                                           : GIN_NET_ERROR_NONE;
}

static bool
read_play (JsonObject *message, GinRequest *request)
{
  const bool answers = gin_json_get_int (message, "after", 0, G_MAXINT, &request->after);

  switch (request->type)
    {
    case GIN_REQUEST_MOVE:
      return answers && gin_json_get_move (message, &request->move);
    case GIN_REQUEST_READY:
      return answers && gin_json_get_seed (message, "entropy", &request->entropy);
    case GIN_REQUEST_SEEN:
    case GIN_REQUEST_REMATCH:
    case GIN_REQUEST_TAKE_BACK:
      return answers;
    case GIN_REQUEST_HAND_OVER:
      return answers && gin_json_get_seat (message, "seat", &request->seat)
             && gin_seat_bot_read (json_object_get_member (message, "bot"), &request->bot)
             && request->bot.level[0] != '\0';
    case GIN_REQUEST_CHAT:
      return read_text (message, "text", GIN_MAX_CHAT_CHARS, request->text)
             && read_optional_count (message, "serial", &request->serial);
    case GIN_REQUEST_PRESENCE:
      return gin_json_get_bool (message, "away", &request->away);
    default:
      return true;
    }
}

GinNetError
gin_request_read (JsonObject *message, GinRequest *request)
{
  const int type =
      message != NULL ? gin_json_get_word (message, "type", names, GIN_N_REQUESTS) : -1;

  *request =
      (GinRequest){ .type = type >= 0 ? (GinRequestType) type : GIN_N_REQUESTS, .serial = -1 };
  if (type < 0)
    return GIN_NET_ERROR_BAD_MESSAGE;
  if (gin_request_greets (request->type))
    return read_greeting (message, request);
  return read_play (message, request) ? GIN_NET_ERROR_NONE : GIN_NET_ERROR_BAD_MESSAGE;
}
