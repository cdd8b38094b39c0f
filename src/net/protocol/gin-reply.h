/* A message from the server that is not an event (docs/protocol.md). */
#pragma once

#include "net/protocol/gin-request.h"

typedef enum
{
  GIN_PRESENCE_EMPTY,
  GIN_PRESENCE_CONNECTED,
  GIN_PRESENCE_AWAY,
  GIN_PRESENCE_RECONNECTING,
  GIN_PRESENCE_GONE, /* away, and with no connection either */
  GIN_N_PRESENCES
} GinPresence;

static inline bool
gin_presence_is_absent (GinPresence presence)
{
  return presence == GIN_PRESENCE_AWAY || presence == GIN_PRESENCE_GONE;
}

typedef enum
{
  GIN_REPLY_TABLE,    /* rules, host, open_seats, bot_seats, coach */
  GIN_REPLY_WELCOME,  /* seat, last, lease, has_page */
  GIN_REPLY_PRESENCE, /* seats, presence */
  GIN_REPLY_ERROR,    /* error, request, refusal, wait_seconds */
  GIN_REPLY_PONG,     /* return_ms */
  GIN_REPLY_EVENT,    /* read it with gin_table_event_read() */
  GIN_REPLY_UNKNOWN,  /* from a later version, and safe to skip */
} GinReplyType;

/* How long the server keeps a table. It is all 0 from a server that does not say. */
typedef struct
{
  int expires_in;       /* in seconds, and no date, since the two clocks may differ */
  int idle_seconds;     /* after each further event */
  int finished_seconds; /* instead, once every person has seen the result */
} GinLease;

typedef struct
{
  GinReplyType type;
  GinRules rules;
  GinName host;
  int open_seats;
  int bot_seats;
  bool coach;
  GinSeat seat;
  int last;
  GinLease lease;
  bool has_page; /* any table there can be joined from a browser */
  int return_ms; /* over how long a crowd of clients should spread its return; or 0 */
  int seats;
  GinPresence presence[GIN_MAX_SEATS];
  GinNetError net_error;
  GinRequestType request; /* what was refused; GIN_N_REQUESTS if that is not known */
  GinRefusal refusal;     /* written for an illegal move, but not read */
  int wait_seconds;       /* until a "leave" would be allowed; 0 if waiting would not help */
} GinReply;

char *gin_reply_write (const GinReply *reply);

/* Gives GIN_NET_ERROR_NONSENSE, or GIN_NET_ERROR_UNSUPPORTED_RULES, if it cannot be read. */
GinNetError gin_reply_read (JsonObject *message, GinReply *reply);
