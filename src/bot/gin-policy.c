#include "bot/gin-policy.h"

#include "engine/gin-referee.h"

enum
{
  COMPLETES_A_MELD = 5
};

static GinCards
completing_runs (GinCards hand)
{
  const GinCards below = hand << 1;
  const GinCards above = hand >> 1;

  return (below & (hand << 2)) | (below & above) | (above & (hand >> 2));
}

static GinCards
completing_high_runs (GinAces aces, GinCards hand)
{
  const GinCards over = gin_cards_above (hand);
  const GinCards under = gin_cards_below (hand);

  if (aces == GIN_ACES_HIGH_LOW)
    return gin_cards_lower_aces (completing_runs (gin_cards_raise_aces (hand)));

  return (over & (gin_cards_above (over) | under)) | (under & gin_cards_below (under));
}

bool
gin_policy_may_take (const GinView *view, GinCard card)
{
  const GinMove take = gin_move (GIN_MOVE_TAKE, view->seat, card);

  return gin_referee_check (&view->table, view->hand, &take) == GIN_ALLOWED;
}

GinCards
gin_policy_melding_cards (GinAces aces, GinCards hand)
{
  const GinCards runs =
      completing_runs (hand) | (aces != GIN_ACES_LOW ? completing_high_runs (aces, hand) : 0);
  const unsigned c = gin_cards_lane (hand, GIN_CLUBS);
  const unsigned d = gin_cards_lane (hand, GIN_DIAMONDS);
  const unsigned h = gin_cards_lane (hand, GIN_HEARTS);
  const unsigned s = gin_cards_lane (hand, GIN_SPADES);
  const unsigned pairs = (c & d) | (h & s) | ((c | d) & (h | s));

  return (runs | pairs * GIN_ACES) & GIN_DECK & ~hand;
}

int
gin_policy_danger (const GinView *view, GinCard card)
{
  const GinCards known = view->table.picked_up[gin_view_opponent (view)];
  const GinCards self = gin_cards_of (card);
  const GinCards beside = (self << 1) | (self >> 1) | gin_cards_of_rank (gin_card_rank (card));

  return gin_policy_melding_cards (gin_policy_aces (view), known) & self
             ? COMPLETES_A_MELD
             : gin_cards_count (known & beside);
}
