#include "engine/gin-table-melds.h"

enum
{
  HIGH_ACE_VALUE = 15
};

void
gin_table_melds_lay (GinTableMelds *table_melds, const GinMove *move)
{
  const GinCards cards = gin_move_cards_laid (move);
  int at = 0;

  while (
      at < table_melds->melds.count
      && (move->type == GIN_MOVE_MELD || !gin_cards_has (table_melds->melds.melds[at], move->onto)))
    at++;
  if (at == table_melds->melds.count)
    {
      g_return_if_fail (at < GIN_MAX_MELDS);
      gin_melds_add (&table_melds->melds, 0);
      table_melds->owners[at] = (int8_t) move->seat;
    }

  const GinCards meld = table_melds->melds.melds[at] |= cards;

  table_melds->laid[move->seat] |= cards;
  if (!gin_meld_is_set (meld) && !gin_meld_is_high_run (meld))
    table_melds->low_aces |= cards & GIN_ACES;
}

bool
gin_table_melds_has_meld_of (const GinTableMelds *table_melds, GinSeat seat)
{
  for (int i = 0; i < table_melds->melds.count; i++)
    if (table_melds->owners[i] == seat)
      return true;
  return false;
}

GinMelds
gin_table_melds_places (const GinVariant *variant, const GinTableMelds *table_melds, GinCard card)
{
  GinMelds places = { 0 };

  for (int i = 0; i < table_melds->melds.count; i++)
    {
      const GinCards meld = table_melds->melds.melds[i];

      if (!gin_cards_has (meld, card)
          && gin_meld_is_valid (meld | gin_cards_of (card), variant->high_aces))
        gin_melds_add (&places, meld);
    }
  return places;
}

int
gin_table_melds_hand_value (const GinVariant *variant, GinCards cards)
{
  const int high_aces = variant->high_aces ? gin_cards_count (cards & GIN_ACES) : 0;

  return gin_cards_value (cards) + high_aces * (HIGH_ACE_VALUE - GIN_ACE);
}

int
gin_table_melds_points (const GinVariant *variant, const GinTableMelds *table_melds, GinSeat seat)
{
  const GinCards laid = table_melds->laid[seat];

  return gin_table_melds_hand_value (variant, laid & ~table_melds->low_aces)
         + gin_cards_value (laid & table_melds->low_aces);
}
