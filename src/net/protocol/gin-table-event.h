/* One numbered event in a table's history: the game's own events, and all that goes on around
 * them. The server stores and sends these, and clients follow them (docs/protocol.md). */
#pragma once

#include "engine/gin-table.h"
#include "net/protocol/gin-request.h"

typedef enum
{
  GIN_TABLE_EVENT_SEAT,      /* seat, text: the name, key, bot */
  GIN_TABLE_EVENT_MATCH,     /* rules, coach */
  GIN_TABLE_EVENT_COMMIT,    /* bytes: the hash of the server's seed */
  GIN_TABLE_EVENT_READY,     /* seat, bytes: its entropy */
  GIN_TABLE_EVENT_DEAL,      /* event */
  GIN_TABLE_EVENT_MOVE,      /* event */
  GIN_TABLE_EVENT_SHOWDOWN,  /* event, bytes: the server's seed */
  GIN_TABLE_EVENT_SEEN,      /* seat, which has the result */
  GIN_TABLE_EVENT_REMATCH,   /* seat */
  GIN_TABLE_EVENT_HAND_OVER, /* seat, bot, by */
  GIN_TABLE_EVENT_TAKE_BACK, /* seat */
  GIN_TABLE_EVENT_CHAT,      /* seat, text */
  GIN_TABLE_EVENT_UNKNOWN,   /* from a later version, and safe to skip */
} GinTableEventType;

/* How the match stands after a game event, for clients that have no engine to work it out. */
typedef struct
{
  GinPhase phase;
  GinSeat to_move;
  GinOutcome outcome;
  int points[GIN_MAX_SEATS];
  int totals[GIN_MAX_SEATS];
  GinSeat winner;
} GinStanding;

typedef struct
{
  GinTableEventType type;
  int number; /* from 1 */
  GinSeat seat;
  GinSeat by;
  char *text; /* these two are owned */
  char *key;
  GinSeatBot bot;
  GinRules rules;
  bool coach;
  GinSeed bytes;
  GinEvent event;
  GinStanding standing; /* written, but never read: our own client trusts only its engine */
} GinTableEvent;

void gin_table_event_clear (gpointer table_event);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GinTableEvent, gin_table_event_clear)

static inline bool
gin_table_event_is_play (const GinTableEvent *table_event)
{
  return table_event->type >= GIN_TABLE_EVENT_DEAL && table_event->type <= GIN_TABLE_EVENT_SHOWDOWN;
}

/* The "event" message, with every card that the table event holds. */
char *gin_table_event_write (const GinTableEvent *table_event, int players);

/* The same with only the cards that @seat may see. */
char *gin_table_event_write_for_seat (const GinTableEvent *table_event, int players, GinSeat seat);

/* Checks the message's form, but not whether it makes sense at the table. */
bool gin_table_event_read (JsonObject *message, GinTableEvent *table_event);

/* Whether the flag is set for each of the players, as a deal or a rematch needs. */
bool gin_every_seat (const bool flags[GIN_MAX_SEATS], int players);
