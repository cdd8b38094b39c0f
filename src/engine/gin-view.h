/* A match as one seat knows it. It is built from that seat's events alone, and has no place for
 * the stock or for another hand until the showdown. */
#pragma once

#include "engine/gin-play-style.h"

typedef struct
{
  int8_t seat;
  int8_t from_pile;  /* how many cards */
  int8_t plays;      /* melds and layoffs so far */
  GinCard drawn;     /* the deepest; GIN_NO_CARD for another seat's card from the stock */
  GinCard discarded; /* GIN_NO_CARD until then, and for another seat's knock */
} GinTurn;

typedef struct
{
  GinCards hand;
  GinCards fresh;     /* what this seat drew or took on its last turn */
  GinCards last_take; /* by any seat */
  GinTable table;
  GinSeat seat;   /* GIN_NO_SEAT for an onlooker */
  int turn_count; /* turns begun in this hand */
  GinPlayStyle play_style[GIN_MAX_SEATS];
  GinCard first_upcard;
  GinTurn turns[GIN_MAX_DISCARDS];
} GinView;

void gin_view_init (GinView *view, const GinRules *rules, GinSeat seat);

/* Follows an event that gin_event_for_seat() gave for the view's seat. */
void gin_view_apply (GinView *view, const GinEvent *event);

/* Whether an honest referee could send @event now. Ask before following an untrusted one. */
bool gin_view_accepts (const GinView *view, const GinEvent *event);

/* Follows the referee's events, keeping only what the view's seat may know. */
void gin_view_observe (GinView *view, const GinEvents *events);

/* Whether it is the moment for this seat to make a move of that type. */
bool gin_view_may (const GinView *view, GinMoveType type);

/* How the match went for this seat's side if it is over, and otherwise the hand that was just
 * counted. */
GinVerdict gin_view_verdict (const GinView *view);

/* Whether a hand has been dealt without this seat. */
bool gin_view_sits_out (const GinView *view);

/* The cards that this seat has drawn or taken this turn, and still holds. */
GinCards gin_view_drawn (const GinView *view);

/* The best that this seat could make of @cards in this game: its lowest deadwood, which in the
 * rummy family is what would be left after every meld and layoff. */
GinLayout gin_view_arrange (const GinView *view, GinCards cards);
int gin_view_deadwood (const GinView *view, GinCards cards);

/* What this seat would be charged if the hand ended now. In the rummy family that is every card
 * that it holds, melded or not. */
int gin_view_hand_cost (const GinView *view);

/* The card of @candidates, if any, that leaves the lowest deadwood of @cards. Among equals it is
 * the highest in value, then the last in deck order. */
GinCard gin_view_best_discard (const GinView *view, GinCards cards, GinCards candidates);

/* The cards that this seat may discard now. */
GinCards gin_view_discardable (const GinView *view);

/* The cards that this seat has not seen: the stock and the unknown part of the other hands. */
GinCards gin_view_unseen (const GinView *view);

/* The cards that @seat has left on top of the pile in this hand, when it could have had them. */
GinCards gin_view_refused_by (const GinView *view, GinSeat seat);

/* The seat that plays after this one, and so has first call on its discard. */
GinSeat gin_view_opponent (const GinView *view);

/* Whether anyone has drawn, taken or discarded in this hand. */
bool gin_view_has_turns (const GinView *view);
