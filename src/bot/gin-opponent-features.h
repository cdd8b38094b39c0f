/* What the play so far says about the hand of the rival: the next seat, who gets the discard. */
#pragma once

#include "bot/gin-inputs.h"
#include "engine/gin-planner.h"
#include "engine/gin-view.h"

enum
{
  GIN_CARD_SLOTS = GIN_N_SUITS * GIN_LANE_BITS, /* for an array indexed by GinCard */
  GIN_FEATURE_REACH = 3, /* how far along a suit a card's opponent's features come from */
  GIN_RECENT_DISCARDS = 4
};

typedef struct
{
  const GinView *view;
  GinSeat rival;
  GinCards unseen;
  GinCards known; /* to be in the rival's hand */
  GinOpenings openings;
  int turns;                       /* that the rival has had */
  int thrown[GIN_RECENT_DISCARDS]; /* the values of its discards, the latest first */
  uint8_t fates[GIN_FEATURE_REACH + GIN_CARD_SLOTS];
  /* If each card that it took made a meld: how likely a card is to be in one, or to fit on one. */
  float in_meld[GIN_CARD_SLOTS];
  float on_meld[GIN_CARD_SLOTS];
} GinOpponentFeatures;

void gin_opponent_features_gather (GinOpponentFeatures *opponent_features, const GinView *view);

/* How far the rival has got, and how it tends to play. */
void gin_opponent_features_describe_rival (const GinOpponentFeatures *opponent_features,
                                           GinInputs *inputs);

/* What has become of the cards that would meld with @card. */
void gin_opponent_features_describe_card (const GinOpponentFeatures *opponent_features,
                                          GinCard card, GinInputs *inputs);

/* The cards that another seat could not meld or lay off, if it held @hand. */
GinCards gin_opponent_features_loose (const GinOpponentFeatures *opponent_features, GinCards hand);
