/* The referee of one online table: its seats, its match, and the fair dealing of each hand. It is a
 * plain value that changes only by events, so the stored events always rebuild it. No
 * I/O. */
#pragma once

#include "bot/gin-bot.h"
#include "engine/gin-match.h"
#include "net/protocol/gin-reply.h"
#include "net/protocol/gin-table-event.h"

enum
{
  GIN_MAX_CHATS = 2000
};

typedef struct
{
  int last;      /* the number of the last table event; 0 if the table does not exist */
  int last_play; /* of the last table event that a move answers */
  int match_began;
  int committed; /* the number of the open commitment, or 0 */
  bool seated[GIN_MAX_SEATS];
  bool is_bot[GIN_MAX_SEATS];
  GinSeats handed_over; /* people's seats that the computer is playing */
  GinSeats quit;        /* those of them whose players will not be back */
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
} GinTableState;

/* What a request leads to. Nothing of it counts until its rows are stored. */
typedef struct
{
  GinTableState table_state;
  GArray *table_events; /* of GinTableEvent */
  GArray *rows;         /* the same, as GinTableStoreRow */
  GinNetError net_error;
  GinRefusal refusal;
} GinTableChange;

void gin_table_change_init (GinTableChange *change, const GinTableState *state);
void gin_table_change_clear (GinTableChange *change);

/* Seats a new player in the lowest free seat, for "open" or "join". */
void gin_table_change_add_greeting (GinTableChange *change, const GinRequest *request);

/* Any other request from a seat that is stored. */
void gin_table_change_add_request (GinTableChange *change, GinSeat seat, const GinRequest *request);

/* Rebuilds a table from its stored rows. False if they are damaged, or from a later version. */
bool gin_table_change_replay (GinTableChange *change, const GArray *rows);

/* The seat that @token holds, or GIN_NO_SEAT. */
GinSeat gin_table_state_find_seat (const GinTableState *state, const GinSeed *token);

int gin_table_state_count_open_seats (const GinTableState *state);
int gin_table_state_count_bots (const GinTableState *state);
/* Whether the match cannot go on until some person other than the one in @seat acts. */
bool gin_table_state_waits_for_another (const GinTableState *state, GinSeat seat);
/* Whether the match is over, and every person at the table has its result. */
bool gin_table_state_is_settled (const GinTableState *state);
