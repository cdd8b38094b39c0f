/* A seat's belief about each card, and what the rival could do with it. */
#pragma once

#include "bot/gin-network.h"
#include "bot/gin-opponent-features.h"

/* These are the reader network's outputs. */
typedef enum
{
  GIN_BELIEF_HELD, /* an unseen card is in the rival's hand */
  GIN_BELIEF_IDLE, /* it is there, and in no meld */
  GIN_BELIEF_USED, /* the rival could meld a card that it does not hold, or lay it off */
  GIN_BELIEF_FITS, /* such a card goes on a meld that the rival has already */
  GIN_N_BELIEFS
} GinBelief;

typedef struct
{
  GinCards unseen;
  GinAces aces; /* as the bots reckon them */
  float chances[GIN_CARD_SLOTS][GIN_N_BELIEFS];
  /* How readily an unseen card comes to this seat: 1 for a card of the stock that the rival would
   * pass on, and 0 for one in the rival's melds. */
  float supply[GIN_CARD_SLOTS];
} GinCardBeliefs;

/* The cards that a reading covers: the unseen ones, and those that the seat holds or could take. */
GinCards gin_card_beliefs_scope (const GinOpponentFeatures *opponent_features);

void gin_card_beliefs_make (GinCardBeliefs *beliefs, const GinNetwork *reader,
                            const GinOpponentFeatures *opponent_features);

/* Works out the supply from the other members. */
void gin_card_beliefs_finish (GinCardBeliefs *beliefs);

/* How many of @cards are expected to be as @read says, and the sum of their values. */
float gin_card_beliefs_count (const GinCardBeliefs *beliefs, GinBelief read, GinCards cards);
float gin_card_beliefs_value (const GinCardBeliefs *beliefs, GinBelief read, GinCards cards);

/* How likely two more cards are to put @card into a new meld of three, from 0 to about 6. */
float gin_card_beliefs_prospects (const GinCardBeliefs *beliefs, GinCard card);
