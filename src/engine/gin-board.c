#include "engine/gin-board.h"

enum
{
  HIGH_ACE_VALUE = 15
};

void
gin_board_lay (GinBoard *board, const GinMove *move)
{
  const GinCards cards = gin_move_cards_laid (move);
  int at = 0;

  while (at < board->melds.count
         && (move->type == GIN_MOVE_MELD || !gin_cards_has (board->melds.melds[at], move->onto)))
    at++;
  if (at == board->melds.count)
    {
      g_return_if_fail (at < GIN_MAX_MELDS);
      gin_melds_add (&board->melds, 0);
      board->owners[at] = (int8_t) move->seat;
    }

  const GinCards meld = board->melds.melds[at] |= cards;

  board->laid[move->seat] |= cards;
  if (!gin_meld_is_set (meld) && !gin_meld_is_high_run (meld))
    board->low_aces |= cards & GIN_ACES;
}

bool
gin_board_has_meld_of (const GinBoard *board, GinSeat seat)
{
  for (int i = 0; i < board->melds.count; i++)
    if (board->owners[i] == seat)
      return true;
  return false;
}

GinMelds
gin_board_places (const GinVariant *variant, const GinBoard *board, GinCard card)
{
  GinMelds places = { 0 };

  for (int i = 0; i < board->melds.count; i++)
    {
      const GinCards meld = board->melds.melds[i];

      if (!gin_cards_has (meld, card)
          && gin_meld_is_valid (meld | gin_cards_of (card), variant->high_aces))
        gin_melds_add (&places, meld);
    }
  return places;
}

int
gin_board_hand_value (const GinVariant *variant, GinCards cards)
{
  const int high_aces = variant->high_aces ? gin_cards_count (cards & GIN_ACES) : 0;

  return gin_cards_value (cards) + high_aces * (HIGH_ACE_VALUE - GIN_ACE);
}

int
gin_board_points (const GinVariant *variant, const GinBoard *board, GinSeat seat)
{
  const GinCards laid = board->laid[seat];

  return gin_board_hand_value (variant, laid & ~board->low_aces)
         + gin_cards_value (laid & board->low_aces);
}
