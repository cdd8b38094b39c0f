/* The public part of a match: what anyone standing by the table can see.
 *
 * The referee's state and each seat's view hold one each and feed it the same events, so the flow
 * of play is written once. */
#pragma once

#include "engine/gin-event.h"
#include "engine/gin-score.h"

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
  GIN_PHASE_DISCARD,
  GIN_PHASE_SHOWDOWN, /* play has ended, and the cards are about to be shown */
  GIN_PHASE_MATCH_OVER,
} GinPhase;

typedef struct
{
  GinRules rules;
  GinScore score;
  GinPhase phase;
  int hand_number; /* 0 before the first deal */
  GinSeat dealer;
  GinSeat to_move; /* GIN_NO_SEAT unless a hand is in play */
  int knock_limit;
  int hand_sizes[GIN_MAX_SEATS];     /* 0 for a seat that sits the hand out */
  GinCards picked_up[GIN_MAX_SEATS]; /* taken from the pile and not discarded since */
  int stock_count;
  int pile_count;
  GinCard pile[GIN_DECK_SIZE]; /* bottom first */
  GinCard just_taken;          /* may not be discarded this turn */
  int discards;
  GinSeat knocker;
  GinMelds knock_melds;
  bool counted; /* the hand has had its showdown, and @result is set */
  GinResult result;
} GinTable;

void gin_table_init (GinTable *table, const GinRules *rules);

/* Follows an event that the referee produced. It reads only the event's public part. */
void gin_table_apply (GinTable *table, const GinEvent *event);

/* The top discard, or GIN_NO_CARD. */
GinCard gin_table_upcard (const GinTable *table);

GinCards gin_table_pile_cards (const GinTable *table);

/* The next seat after @seat that holds cards in this hand. */
GinSeat gin_table_seat_after (const GinTable *table, GinSeat seat);

/* Who deals the hand after the one that has just ended. */
GinSeat gin_table_next_dealer (const GinTable *table);
