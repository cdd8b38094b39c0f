/* What happened in a match. Everything a seat knows, it learns from these. */
#pragma once

#include "engine/gin-move.h"

typedef enum
{
  GIN_EVENT_SCORE, /* the totals were set by a record */
  GIN_EVENT_DEAL,
  GIN_EVENT_MOVE,
  GIN_EVENT_SHOWDOWN, /* the hand is over, and the cards are turned up */
} GinEventType;

typedef struct
{
  GinSeat dealer;
  GinCard upcard;
  int hand_sizes[GIN_MAX_SEATS];
  GinCards hands[GIN_MAX_SEATS];
} GinDealEvent;

typedef struct
{
  GinEventType type;
  union
  {
    int totals[GIN_MAX_SEATS];
    GinDealEvent deal;
    GinMove move; /* complete: it names its card, and a knock its melds */
    GinCards shown[GIN_MAX_SEATS];
  };
} GinEvent;

/* The events of one step: a move, and the showdown if it ended the hand. */
typedef struct
{
  int count;
  GinEvent events[2];
} GinEvents;

/* The event as @seat may know it: without the other hands, their cards from the stock, or the
 * card that they knock with. GIN_NO_SEAT gives what an onlooker sees. */
GinEvent gin_event_for_seat (const GinEvent *event, GinSeat seat);

/* The seats that were dealt cards. */
GinSeats gin_deal_event_seats (const GinDealEvent *deal);
