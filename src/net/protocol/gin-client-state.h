/* What one seat knows of a table, built from table events that it checks one by one. It also audits
 * each finished hand against the shuffle that the server committed to. No I/O. */
#pragma once

#include "engine/gin-record.h"
#include "net/protocol/gin-request.h"
#include "net/protocol/gin-table-event.h"

typedef struct
{
  GinSeat seat;
  GinSeed secret; /* never sent: the seat's entropy is derived from it */
  int last;       /* the number of the last table event followed */
  int matches;    /* how many have begun at this table */
  GinName names[GIN_MAX_SEATS];
  GinSeatBot bots[GIN_MAX_SEATS];
  bool is_bot[GIN_MAX_SEATS];
  GinKeyProof keys[GIN_MAX_SEATS];
  GinSeats handed_over; /* to the bots above, until their players are back */
  GinSeats quit;        /* those of them whose players will not be */
  bool was_handed_over; /* this seat, in this match */
  int chats[GIN_MAX_SEATS];
  bool coach;
  GinView view;
  GArray *events; /* of GinEvent, in the current match */
  bool saw_result[GIN_MAX_SEATS];
  bool wants_rematch[GIN_MAX_SEATS];

  bool committed; /* and not yet dealt */
  GinSeed commitment;
  bool ready[GIN_MAX_SEATS];
  GinSeed entropy[GIN_MAX_SEATS];
  GinTable before_deal;
  guint deal_index;
  bool lacks_own_entropy; /* the computer had this seat when the hand was dealt */
  bool fair;              /* the verdict on the last finished hand */
  /* The current match with all its cards, as far as they have been revealed; NULL if a hand failed
   * its audit. */
  GinRecord *record;
} GinClientState;

void gin_client_state_init (GinClientState *state, const GinSeed *secret);
void gin_client_state_clear (GinClientState *state);

/* Follows the table event, or returns false, with nothing changed, if no honest server could send
 * it. */
bool gin_client_state_apply (GinClientState *state, const GinTableEvent *table_event);

/* Whether some other person at the table has yet to see the result. */
bool gin_client_state_awaits_others (const GinClientState *state);

/* This seat's entropy for the open commitment. It is the same after a restart, so the audit can
 * tell whether the server really used it. */
GinSeed gin_client_state_entropy (const GinClientState *state);
