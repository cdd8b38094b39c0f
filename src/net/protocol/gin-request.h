/* A message from a client to the server (docs/protocol.md). */
#pragma once

#include "net/protocol/gin-json.h"
#include "net/protocol/gin-net-error.h"
#include "net/protocol/gin-player-key.h"
#include "util/gin-plain-text.h"

enum
{
  GIN_PROTOCOL_VERSION = 1,
  GIN_MAX_NAME_CHARS = 32,
  GIN_MAX_CHAT_CHARS = 500,
  GIN_MAX_BOT_DELAY_MS = 60 * 1000,
  GIN_USUAL_BOT_DELAY_MS = 900,
  /* How long a match waits for a player before another may leave it, unless an operator says. */
  GIN_LEAVE_SECONDS = 10 * 60
};

typedef struct
{
  char text[GIN_MAX_NAME_CHARS * 4 + 1];
} GinName;

/* How the computer plays a seat. The level is empty for a person's seat. */
typedef struct
{
  char level[16];
  int delay_ms; /* before each move */
} GinSeatBot;

/* What the host decides when opening a table. */
typedef struct
{
  GinRules rules;
  GinSeatBot bots[GIN_MAX_SEATS];
  bool coach; /* hints and the card tracker are allowed */
} GinTablePlan;

typedef enum
{
  GIN_REQUEST_LOOK,
  GIN_REQUEST_OPEN,
  GIN_REQUEST_JOIN,
  GIN_REQUEST_RESUME, /* these four greet */
  GIN_REQUEST_MOVE,
  GIN_REQUEST_READY,
  GIN_REQUEST_SEEN,
  GIN_REQUEST_REMATCH,
  GIN_REQUEST_HAND_OVER,
  GIN_REQUEST_TAKE_BACK,
  GIN_REQUEST_CHAT,
  GIN_REQUEST_PRESENCE,
  GIN_REQUEST_PING,
  GIN_N_REQUESTS,
} GinRequestType;

typedef struct
{
  GinRequestType type;
  int after; /* the number of the last event that the client has */
  GinSeed token;
  GinName name;
  GinKeyProof key;
  GinTablePlan plan;
  GinSeat seat; /* to hand over, to this bot: */
  GinSeatBot bot;
  GinMove move; /* its seat is the connection's, not the message's */
  GinSeed entropy;
  char text[GIN_MAX_CHAT_CHARS * 4 + 1];
  int serial; /* how many chat messages this seat has sent before; -1 if not given */
  bool away;
} GinRequest;

static inline bool
gin_request_greets (GinRequestType type)
{
  return type <= GIN_REQUEST_RESUME;
}

const char *gin_request_name (GinRequestType type);

char *gin_request_write (const GinRequest *request);

/* On an error, the type is GIN_N_REQUESTS unless that much could be read. */
GinNetError gin_request_read (JsonObject *message, GinRequest *request);

/* A seat's bot as an object, which is NULL or null for a person. */
JsonObject *gin_seat_bot_write (const GinSeatBot *bot);
bool gin_seat_bot_read (JsonNode *node, GinSeatBot *bot);
