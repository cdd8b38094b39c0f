#include "net/protocol/gin-reply.h"

static const char *const names[GIN_REPLY_UNKNOWN] = {
  [GIN_REPLY_TABLE] = "table", [GIN_REPLY_WELCOME] = "welcome", [GIN_REPLY_PRESENCE] = "presence",
  [GIN_REPLY_ERROR] = "error", [GIN_REPLY_PONG] = "pong",       [GIN_REPLY_EVENT] = "event",
};

static const char *const presence_names[GIN_N_PRESENCES] = {
  [GIN_PRESENCE_EMPTY] = "empty", [GIN_PRESENCE_CONNECTED] = "connected",
  [GIN_PRESENCE_AWAY] = "away",   [GIN_PRESENCE_RECONNECTING] = "reconnecting",
  [GIN_PRESENCE_GONE] = "away",
};

static const char *const refusal_names[] = {
  [GIN_REFUSED_NO_HAND] = "no-hand",
  [GIN_REFUSED_HAND_IN_PLAY] = "hand-in-play",
  [GIN_REFUSED_MATCH_OVER] = "match-over",
  [GIN_REFUSED_OUT_OF_TURN] = "out-of-turn",
  [GIN_REFUSED_UPCARD_ON_OFFER] = "upcard-on-offer",
  [GIN_REFUSED_UPCARD_PASSED] = "upcard-passed",
  [GIN_REFUSED_NOTHING_TO_PASS] = "nothing-to-pass",
  [GIN_REFUSED_DRAW_FIRST] = "draw-first",
  [GIN_REFUSED_ALREADY_DRAWN] = "already-drawn",
  [GIN_REFUSED_NOT_ON_TOP] = "not-on-top",
  [GIN_REFUSED_NOT_HELD] = "not-held",
  [GIN_REFUSED_JUST_TAKEN] = "just-taken",
  [GIN_REFUSED_NOT_A_MELD] = "not-a-meld",
  [GIN_REFUSED_MELD_NOT_HELD] = "meld-not-held",
  [GIN_REFUSED_MELDS_OVERLAP] = "melds-overlap",
  [GIN_REFUSED_TOO_MUCH_DEADWOOD] = "too-much-deadwood",
  [GIN_REFUSED_BIG_GIN_OFF] = "big-gin-off",
  [GIN_REFUSED_NOT_BIG_GIN] = "not-big-gin",
  [GIN_REFUSED_NOT_IN_GAME] = "not-in-game",
  [GIN_REFUSED_WRONG_SEATS] = "wrong-seats",
  [GIN_REFUSED_STOCK_EMPTY] = "stock-empty",
  [GIN_REFUSED_NOT_IN_PILE] = "not-in-pile",
  [GIN_REFUSED_UNPLAYABLE_TAKE] = "unplayable-take",
  [GIN_REFUSED_MUST_PLAY] = "must-play",
  [GIN_REFUSED_STRANDS_CARD] = "strands-card",
  [GIN_REFUSED_NO_SUCH_MELD] = "no-such-meld",
  [GIN_REFUSED_DOES_NOT_FIT] = "does-not-fit",
  [GIN_REFUSED_MELD_FIRST] = "meld-first",
  [GIN_REFUSED_ONE_MELD] = "one-meld",
  [GIN_REFUSED_MUST_GO_RUMMY] = "must-go-rummy",
  [GIN_REFUSED_MUST_DISCARD] = "must-discard",
  [GIN_REFUSED_UNNAMED_JOKER] = "unnamed-joker",
  [GIN_REFUSED_LAST_CARD] = "last-card",
  [GIN_REFUSED_MUST_KNOCK] = "must-knock",
};

G_STATIC_ASSERT (G_N_ELEMENTS (refusal_names) == GIN_N_REFUSALS);

static void
write_error (const GinReply *reply, JsonObject *message)
{
  json_object_set_string_member (message, "code", gin_net_error_code (reply->net_error));
  if (reply->request != GIN_N_REQUESTS)
    json_object_set_string_member (message, "request", gin_request_name (reply->request));
  if (reply->refusal != GIN_ALLOWED)
    json_object_set_string_member (message, "reason", refusal_names[reply->refusal]);
  if (reply->wait_seconds > 0)
    json_object_set_int_member (message, "wait_seconds", reply->wait_seconds);
  if (reply->net_error == GIN_NET_ERROR_UNSUPPORTED_VERSION)
    json_object_set_array_member (
        message, "versions",
        gin_json_figures ((const int[GIN_MAX_SEATS]){ GIN_PROTOCOL_VERSION }, 1));
}

static void
write_presence (const GinReply *reply, JsonObject *message)
{
  JsonArray *seats = json_array_new ();
  g_autoptr (JsonArray) gone = json_array_new ();

  for (GinSeat seat = 0; seat < reply->seats; seat++)
    {
      json_array_add_string_element (seats, presence_names[reply->presence[seat]]);
      if (reply->presence[seat] == GIN_PRESENCE_GONE)
        json_array_add_int_element (gone, seat + 1);
    }
  json_object_set_array_member (message, "seats", seats);
  if (json_array_get_length (gone) > 0)
    json_object_set_array_member (message, "gone", g_steal_pointer (&gone));
}

char *
gin_reply_write (const GinReply *reply)
{
  JsonObject *message = json_object_new ();

  json_object_set_string_member (message, "type", names[reply->type]);
  if (reply->type == GIN_REPLY_TABLE)
    {
      json_object_set_string_member (message, "host", reply->host.text);
      gin_json_set_rules (message, "rules", &reply->rules);
      json_object_set_int_member (message, "open_seats", reply->open_seats);
      json_object_set_int_member (message, "bot_seats", reply->bot_seats);
      json_object_set_boolean_member (message, "coach", reply->coach);
    }
  else if (reply->type == GIN_REPLY_WELCOME)
    {
      gin_json_set_seat (message, "seat", reply->seat);
      json_object_set_int_member (message, "last", reply->last);
      json_object_set_int_member (message, "expires_in", reply->lease.expires_in);
      json_object_set_int_member (message, "idle_seconds", reply->lease.idle_seconds);
      json_object_set_int_member (message, "finished_seconds", reply->lease.finished_seconds);
      if (reply->has_page)
        json_object_set_boolean_member (message, "page", TRUE);
    }
  else if (reply->type == GIN_REPLY_PONG && reply->return_ms > 0)
    json_object_set_int_member (message, "return_ms", reply->return_ms);
  else if (reply->type == GIN_REPLY_PRESENCE)
    write_presence (reply, message);
  else if (reply->type == GIN_REPLY_ERROR)
    write_error (reply, message);
  return gin_json_finish (message);
}

static bool
read_presence (JsonObject *message, GinReply *reply)
{
  JsonArray *seats = gin_json_get_array (message, "seats");
  JsonArray *gone = gin_json_get_array (message, "gone");

  if (seats == NULL || json_array_get_length (seats) > GIN_MAX_SEATS)
    return false;
  for (; (guint) reply->seats < json_array_get_length (seats); reply->seats++)
    {
      const int presence = gin_json_read_word (json_array_get_element (seats, (guint) reply->seats),
                                               presence_names, GIN_N_PRESENCES);

      reply->presence[reply->seats] = presence >= 0 ? (GinPresence) presence : GIN_PRESENCE_AWAY;
    }
  for (guint i = 0; gone != NULL && i < json_array_get_length (gone); i++)
    {
      int number = 0;

      if (!gin_json_read_int (json_array_get_element (gone, i), 1, reply->seats, &number))
        return false;
      reply->presence[number - 1] = GIN_PRESENCE_GONE;
    }
  return true;
}

static bool
read_error (JsonObject *message, GinReply *reply)
{
  const char *request = gin_json_get_string (message, "request");

  while (reply->request < GIN_N_REQUESTS
         && g_strcmp0 (request, gin_request_name (reply->request)) != 0)
    reply->request++;
  reply->net_error = gin_net_error_find (gin_json_get_string (message, "code"));
  return gin_json_get_string (message, "code") != NULL;
}

static int
read_optional (JsonObject *message, const char *member)
{
  int value = 0;

  return gin_json_get_int (message, member, 0, G_MAXINT, &value) ? value : 0;
}

static GinLease
read_lease (JsonObject *message)
{
  const int idle_seconds = read_optional (message, "idle_seconds");

  if (idle_seconds == 0)
    return (GinLease){ 0 };
  return (GinLease){ read_optional (message, "expires_in"), idle_seconds,
                     read_optional (message, "finished_seconds") };
}

static bool
read_body (JsonObject *message, GinReply *reply)
{
  const char *host = gin_json_get_string (message, "host");

  switch (reply->type)
    {
    case GIN_REPLY_TABLE:
      g_strlcpy (reply->host.text, host != NULL ? host : "", sizeof reply->host.text);
      return gin_text_is_safe (host, GIN_MAX_NAME_CHARS)
             && gin_json_get_int (message, "open_seats", 0, GIN_MAX_SEATS, &reply->open_seats)
             && gin_json_get_flag (message, "coach", &reply->coach)
             && (gin_json_lacks (message, "bot_seats")
                 || gin_json_get_int (message, "bot_seats", 0, GIN_MAX_SEATS, &reply->bot_seats));
    case GIN_REPLY_PONG:
      reply->return_ms = read_optional (message, "return_ms");
      return true;
    case GIN_REPLY_WELCOME:
      reply->lease = read_lease (message);
      return gin_json_get_seat (message, "seat", &reply->seat)
             && gin_json_get_flag (message, "page", &reply->has_page)
             && gin_json_get_int (message, "last", 1, G_MAXINT, &reply->last);
    case GIN_REPLY_PRESENCE:
      return read_presence (message, reply);
    case GIN_REPLY_ERROR:
      reply->wait_seconds = read_optional (message, "wait_seconds");
      return read_error (message, reply);
    default:
      return gin_json_get_string (message, "type") != NULL;
    }
}

GinNetError
gin_reply_read (JsonObject *message, GinReply *reply)
{
  if (message == NULL)
    return GIN_NET_ERROR_NONSENSE;

  const int type = gin_json_get_word (message, "type", names, GIN_REPLY_UNKNOWN);

  *reply = (GinReply){ .type = type >= 0 ? (GinReplyType) type : GIN_REPLY_UNKNOWN };
  if (!read_body (message, reply))
    return GIN_NET_ERROR_NONSENSE;
  if (reply->type == GIN_REPLY_TABLE && !gin_json_get_rules (message, "rules", &reply->rules))
    return GIN_NET_ERROR_UNSUPPORTED_RULES;
  return GIN_NET_ERROR_NONE;
}
