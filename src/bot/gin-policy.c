#include "bot/gin-policy.h"

enum
{
  COMPLETES_A_MELD = 5
};

GinCards
gin_policy_melding_cards (GinCards hand)
{
  const GinCards below = hand << 1;
  const GinCards above = hand >> 1;
  GinCards cards = (below & (hand << 2)) | (below & above) | (above & (hand >> 2));

  for (int rank = GIN_ACE; rank <= GIN_KING; rank++)
    {
      const GinCards same = hand & gin_cards_of_rank (rank);

      if (same & (same - 1))
        cards |= gin_cards_of_rank (rank);
    }
  return cards & GIN_DECK & ~hand;
}

int
gin_policy_danger (const GinView *view, GinCard card)
{
  const GinCards known = view->table.picked_up[gin_view_opponent (view)];
  const GinCards self = gin_cards_of (card);
  const GinCards beside = (self << 1) | (self >> 1) | gin_cards_of_rank (gin_card_rank (card));

  return gin_policy_melding_cards (known) & self ? COMPLETES_A_MELD
                                                 : gin_cards_count (known & beside);
}
