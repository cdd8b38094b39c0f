#include "model/table/gin-card-origin.h"

#include "model/base/gin-card-item.h"

static const GinCardOrigin from_nowhere = { GIN_FROM_NOWHERE, GIN_NO_SEAT, GIN_CARD_BACK };
static const GinCardOrigin from_stock = { GIN_FROM_STOCK, GIN_NO_SEAT, GIN_CARD_BACK };

/* The hand's number alone would miss the first deal of another match. */
bool
gin_card_origin_is_deal (const GinView *before, const GinView *after)
{
  return after->table.hand_number != before->table.hand_number
         || (after->turn_count == 0 && (after->hand & ~before->hand));
}

static GinSeat
find_player_of (const GinView *view, GinCard card)
{
  for (GinSeat seat = 0; seat < view->table.rules.players; seat++)
    if (gin_cards_has (view->table.table_melds.laid[seat], card))
      return seat;
  for (int i = view->turn_count - 1;
       i >= 0 && gin_cards_has (gin_table_pile_cards (&view->table), card); i--)
    if (view->turns[i].discarded == card)
      return view->turns[i].seat;
  return GIN_NO_SEAT;
}

GinCardOrigin
gin_card_origin_of_card (const GinView *before, const GinView *after, GinCard card)
{
  const GinSeat player = find_player_of (after, card);

  if (gin_cards_has (gin_table_pile_cards (&before->table), card))
    return gin_cards_has (gin_table_pile_cards (&after->table), card)
               ? from_nowhere
               : (GinCardOrigin){ GIN_FROM_PILE, GIN_NO_SEAT, card };
  if (gin_cards_has (after->hand, card))
    return from_stock;

  return player != GIN_NO_SEAT ? (GinCardOrigin){ GIN_FROM_SEAT, player, GIN_CARD_BACK }
                               : from_nowhere;
}

GinCardOrigin
gin_card_origin_of_back (const GinView *before, const GinView *after, GinSeat seat, int nth)
{
  for (int i = 0; i < before->table.pile_count; i++)
    if (gin_cards_has (after->table.picked_up[seat], before->table.pile[i]) && nth-- == 0)
      return (GinCardOrigin){ GIN_FROM_PILE, GIN_NO_SEAT, before->table.pile[i] };
  return from_stock;
}
