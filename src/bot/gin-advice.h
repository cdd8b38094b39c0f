/* The facts behind Upcard Fit and Discard Rehearsal, from one seat's view. In the rummy family,
 * deadwood is what would be left in the hand after every meld and layoff. */
#pragma once

#include "engine/gin-view.h"

typedef struct
{
  GinCard card;
  GinCards taken; /* it, and the cards above it in a spread pile */
  bool legal;     /* if not, @bound is @now, and the members after it are empty */
  GinCards run;   /* the longest run through the card, and its set; empty if under three cards */
  GinCards set;
  GinJokerNames jokers; /* in those, and on the table */
  GinMelds layoffs;     /* on the table, that it would go on, after other cards if need be */
  int now;              /* the hand's deadwood */
  int bound;            /* the lowest deadwood at the end of the turn */
  GinCard discard;      /* a discard that reaches the bound; none if every card can be laid down */
  GinCards played;      /* what would be in melds and layoffs then */
} GinFit;

typedef struct
{
  GinCard card;
  GinLayout kept;
  GinRefusal refusal;
  bool knock;
  GinMelds plays_on; /* the melds on the table that the next seat could lay it off on */
} GinRehearsal;

/* What a draw could bring, with every unseen card as likely as any other. */
typedef struct
{
  int unseen;
  int better;  /* how many of those would leave less deadwood than the figure to beat */
  int average; /* the lowest deadwood at the end of the turn, rounded */
} GinProspects;

/* Fills @fit for a @card of the pile, or for the top one if that is GIN_NO_CARD. Returns false if
 * it is not this seat's moment to take. */
bool gin_advice_fit (const GinView *view, GinCard card, GinFit *fit);

/* The same, much faster, but only as far as the member @layoffs. */
bool gin_advice_contacts (const GinView *view, GinCard card, GinFit *fit);

/* Whether @card came from the pile, and so cannot be this turn's discard. */
bool gin_advice_is_barred (const GinView *view, GinCard card);

/* What discarding @card from this seat's hand would leave. */
GinRehearsal gin_advice_rehearse (const GinView *view, GinCard card);

/* Fills @cards with the hand from the best discard to the worst, the card from the pile last if it
 * may not go. Returns their number, which is 0 unless this seat's discard is due. */
int gin_advice_rank_discards (const GinView *view, GinCard cards[GIN_MAX_CARDS]);

/* Returns false if there is nothing left to draw. */
bool gin_advice_prospects (const GinView *view, int to_beat, GinProspects *prospects);

/* The unseen cards that would each let @card, one of @cards, be melded or laid off without harm to
 * the other melds. There are none if it can be already, or on the last turn. */
GinCards gin_advice_outs (const GinView *view, GinCards cards, GinCard card);
