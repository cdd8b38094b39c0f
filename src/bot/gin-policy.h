/* The decisions that make a player of each family. gin-bot.c turns them into legal moves. */
#pragma once

#include "engine/gin-view.h"

typedef struct
{
  bool (*wants_upcard) (const GinView *view, GinCard upcard);
  /* Returns one of gin_view_discardable(). */
  GinCard (*pick_discard) (const GinView *view, uint64_t *random);
  /* Asked when a knock short of gin is possible, with the lowest deadwood that it can show. */
  bool (*wants_knock) (const GinView *view, int deadwood);
} GinKnockingPolicy;

typedef struct
{
  /* A card of the pile that may be taken, or GIN_NO_CARD to draw or pass. */
  GinCard (*pick_take) (const GinView *view);
  /* Returns one of gin_view_discardable(). */
  GinCard (*pick_discard) (const GinView *view);
} GinMeldingPolicy;

extern const GinKnockingPolicy gin_knocking_easy;
extern const GinKnockingPolicy gin_knocking_medium;
extern const GinMeldingPolicy gin_melding_easy;
extern const GinMeldingPolicy gin_melding_medium;

/* The cards outside @hand that would make a meld with two of its cards. */
GinCards gin_policy_melding_cards (GinAces aces, GinCards hand);

/* The aces by which the bots reckon their chances. In 500 Rum they have learned to do so as if aces
 * were low. */
static inline GinAces
gin_policy_aces (const GinView *view)
{
  return (GinAces) view->table.rules.options[GIN_OPTION_ACES];
}

/* @cards without the jokers, unless there is nothing else: a joker is always worth keeping. */
static inline GinCards
gin_policy_spare (GinCards cards)
{
  return cards & GIN_DECK ? cards & GIN_DECK : cards;
}

/* Whether this seat may take @card of the pile. */
bool gin_policy_may_take (const GinView *view, GinCard card);

/* How well @card suits what the next seat is known to hold: 0 for not at all, 1 for each card that
 * it sits next to, and 5 if it completes a meld. */
int gin_policy_danger (const GinView *view, GinCard card);
