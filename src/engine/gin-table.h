/* The public part of a match: what anyone standing by the table can see.
 *
 * The referee's state and each seat's view hold one each and feed it the same events, so the flow
 * of play is written once. */
#pragma once

#include "engine/gin-event.h"
#include "engine/gin-score.h"
#include "engine/gin-table-melds.h"

enum
{
  GIN_MAX_DISCARDS = 300
};

typedef enum
{
  GIN_PHASE_BETWEEN_HANDS,
  GIN_PHASE_OFFER,      /* take the first upcard, or pass */
  GIN_PHASE_STOCK_ONLY, /* everyone passed */
  GIN_PHASE_DRAW,
  GIN_PHASE_LAST_CARD, /* take the last discard to knock, or pass */
  GIN_PHASE_DISCARD,   /* after any melds and layoffs */
  GIN_PHASE_SHOWDOWN,  /* play has ended, and the cards are about to be shown */
  GIN_PHASE_MATCH_OVER,
} GinPhase;

typedef struct
{
  GinRules rules;
  GinScore score;
  GinPhase phase;
  int hand_number; /* 0 before the first deal */
  GinSeat dealer;
  GinSeat to_move;  /* GIN_NO_SEAT unless a hand is in play */
  GinSeats playing; /* the others sit the hand out */
  bool doubled;     /* by a spade upcard, or by going rummy */
  int hand_sizes[GIN_MAX_SEATS];
  GinCards picked_up[GIN_MAX_SEATS]; /* taken from the pile, and still held */
  int stock_count;
  int pile_count;
  GinCard pile[GIN_MAX_CARDS]; /* bottom first */
  GinCard just_taken;          /* may not be discarded this turn */
  int discards;

  /* The gin family. */
  int knock_limit;
  bool must_knock; /* having taken the last discard */
  GinSeat knocker;
  GinMelds knock_melds;

  /* The rummy family. */
  GinTableMelds table_melds;
  GinCard must_play; /* taken from the pile with a duty, and not yet on the table */
  GinCards laid_this_turn;
  int melds_this_turn;
  bool stock_turned; /* the pile has become the stock */
  bool blocked;      /* a pass has ended the hand */

  bool counted; /* the hand has had its showdown, and @result is set */
  GinResult result;
} GinTable;

void gin_table_init (GinTable *table, const GinRules *rules);

/* Follows an event that the referee produced. It reads only the event's public part. */
void gin_table_apply (GinTable *table, const GinEvent *event);

/* The top discard, or GIN_NO_CARD. */
GinCard gin_table_upcard (const GinTable *table);

GinCards gin_table_pile_cards (const GinTable *table);

/* The lowest position in the pile that a take can reach, and the cards from there up. */
int gin_table_deepest_take (const GinTable *table);
GinCards gin_table_reachable_cards (const GinTable *table);

/* What taking @card picks up: it and all above it, or nothing if it is not in the pile. GIN_NO_CARD
 * stands for the top card. */
GinCards gin_table_pile_from (const GinTable *table, GinCard card);

/* The cards that a complete move is about to add to its player's hand, or remove from it. */
GinCards gin_table_cards_moved (const GinTable *table, const GinMove *move);

/* The next seat after @seat that plays this hand. */
GinSeat gin_table_seat_after (const GinTable *table, GinSeat seat);

/* Whether the next discard ends the hand, which is then void unless that seat has gone out. */
bool gin_table_is_last_turn (const GinTable *table);

/* Whether the next discard is the last, and may be taken only to knock. */
bool gin_table_is_before_last_card (const GinTable *table);

/* Whether partners have begun a round, and its second hand is still to be dealt. */
bool gin_table_is_mid_round (const GinTable *table);

/* Whether the rules let @seat lay off yet. */
bool gin_table_may_lay_off (const GinTable *table, GinSeat seat);

/* Whether @seat has laid nothing on an earlier turn. */
bool gin_table_could_go_rummy (const GinTable *table, GinSeat seat);

/* Whether a second meld has bound the seat to move to go out this turn. */
bool gin_table_must_go_rummy (const GinTable *table);
