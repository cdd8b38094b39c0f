/* The facts behind Upcard Fit and Discard Rehearsal, from one seat's view. */
#pragma once

#include "engine/gin-view.h"

typedef struct
{
  GinCard card;
  GinCards run; /* the longest run through the card, and its set; empty if under three cards */
  GinCards set;
  int now;         /* the hand's deadwood */
  int bound;       /* the lowest deadwood after keeping the card and discarding another */
  GinCard discard; /* a discard that reaches the bound */
} GinFit;

typedef struct
{
  GinCard card;
  GinCards kept;
  GinMelds melds;
  int deadwood;
  bool legal;
  bool knock;
} GinRehearsal;

/* Fills @fit, or returns false if this seat cannot take the upcard now. */
bool gin_advice_fit (const GinView *view, GinFit *fit);

/* What discarding @card from this seat's hand would leave. */
GinRehearsal gin_advice_rehearse (const GinView *view, GinCard card);

/* Fills @cards with the hand from the best discard to the worst, any that is not allowed last.
 * Returns their number, which is 0 unless this seat's discard is due. */
int gin_advice_rank_discards (const GinView *view, GinCard cards[GIN_DECK_SIZE]);
