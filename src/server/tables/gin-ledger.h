/* The referee of one online table: its seats, its match, and the fair dealing of each hand. It is a
 * plain value that changes only by entries, so the stored entries always rebuild it. No I/O. */
#pragma once

#include "bot/gin-bot.h"
#include "engine/gin-match.h"
#include "net/protocol/gin-entry.h"
#include "net/protocol/gin-reply.h"

enum
{
  GIN_MAX_CHATS = 2000
};

typedef struct
{
  int last;      /* the number of the last entry; 0 if the table does not exist */
  int last_play; /* of the last entry that a move answers */
  int match_began;
  int committed; /* the number of the open commitment, or 0 */
  bool seated[GIN_MAX_SEATS];
  bool is_bot[GIN_MAX_SEATS];
  GinLevel levels[GIN_MAX_SEATS];
  int delays_ms[GIN_MAX_SEATS];
  GinName names[GIN_MAX_SEATS];
  GinSeed token_hashes[GIN_MAX_SEATS];
  int chats[GIN_MAX_SEATS];
  bool coach;
  GinMatch match;
  GinSeed seed;
  bool ready[GIN_MAX_SEATS];
  GinSeed entropy[GIN_MAX_SEATS];
  bool saw_result[GIN_MAX_SEATS];
  bool wants_rematch[GIN_MAX_SEATS];
} GinLedger;

/* What a request leads to. Nothing of it counts until its rows are stored. */
typedef struct
{
  GinLedger ledger;
  GArray *entries; /* of GinEntry */
  GArray *rows;    /* the same, as GinJournalRow */
  GinProblem problem;
  GinRefusal refusal;
} GinChange;

void gin_change_init (GinChange *change, const GinLedger *ledger);
void gin_change_clear (GinChange *change);

/* Seats a new player in the lowest free seat, for "open" or "join". */
void gin_change_seat (GinChange *change, const GinRequest *request);

/* A move, "ready", "seen", "rematch" or "chat" from a seat. */
void gin_change_play (GinChange *change, GinSeat seat, const GinRequest *request);

/* Rebuilds a table from its stored rows. False if they are damaged, or from a later version. */
bool gin_change_replay (GinChange *change, const GArray *rows);

/* The seat that @token holds, or GIN_NO_SEAT. */
GinSeat gin_ledger_find_seat (const GinLedger *ledger, const GinSeed *token);

int gin_ledger_count_open_seats (const GinLedger *ledger);
int gin_ledger_count_bots (const GinLedger *ledger);
/* Whether the match cannot go on until some person other than the one in @seat acts. */
bool gin_ledger_waits_for_another (const GinLedger *ledger, GinSeat seat);
/* Whether the match is over, and every person at the table has its result. */
bool gin_ledger_is_settled (const GinLedger *ledger);
