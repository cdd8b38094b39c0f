/* One numbered event in a table's history: the game's own events, and all that goes on around
 * them. The server stores and sends these, and clients follow them (docs/protocol.md). */
#pragma once

#include "engine/gin-table.h"
#include "net/protocol/gin-request.h"

typedef enum
{
  GIN_ENTRY_SEAT,     /* seat, text: the name, bot */
  GIN_ENTRY_MATCH,    /* rules, coach */
  GIN_ENTRY_COMMIT,   /* bytes: the hash of the server's seed */
  GIN_ENTRY_READY,    /* seat, bytes: its entropy */
  GIN_ENTRY_DEAL,     /* event */
  GIN_ENTRY_MOVE,     /* event */
  GIN_ENTRY_SHOWDOWN, /* event, bytes: the server's seed */
  GIN_ENTRY_SEEN,     /* seat, which has the result */
  GIN_ENTRY_REMATCH,  /* seat */
  GIN_ENTRY_CHAT,     /* seat, text */
  GIN_ENTRY_UNKNOWN,  /* from a later version, and safe to skip */
} GinEntryType;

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
  GinEntryType type;
  int number; /* from 1 */
  GinSeat seat;
  char *text; /* owned */
  GinSeatBot bot;
  GinRules rules;
  bool coach;
  GinSeed bytes;
  GinEvent event;
  GinStanding standing; /* written, but never read: our own client trusts only its engine */
} GinEntry;

void gin_entry_clear (gpointer entry);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GinEntry, gin_entry_clear)

static inline bool
gin_entry_is_play (const GinEntry *entry)
{
  return entry->type >= GIN_ENTRY_DEAL && entry->type <= GIN_ENTRY_SHOWDOWN;
}

/* The "event" message, with every card that the entry holds. */
char *gin_entry_write (const GinEntry *entry, int players);

/* The same with only the cards that @seat may see. */
char *gin_entry_write_for_seat (const GinEntry *entry, int players, GinSeat seat);

/* Checks the message's form, but not whether it makes sense at the table. */
bool gin_entry_read (JsonObject *message, GinEntry *entry);

/* Whether the flag is set for each of the players, as a deal or a rematch needs. */
bool gin_every_seat (const bool flags[GIN_MAX_SEATS], int players);
