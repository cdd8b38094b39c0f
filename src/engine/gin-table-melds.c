#include "engine/gin-table-melds.h"

GinJokerNames
gin_table_melds_names_with (const GinTableMelds *table_melds, const GinMove *move)
{
  const GinCards cards = gin_move_cards_laid (move);
  const GinJokerNames names =
      gin_joker_names_merge (table_melds->melds.jokers, move->melds.jokers, cards);

  return gin_joker_names_complete (names, cards | gin_melds_find (&table_melds->melds, move->onto));
}

void
gin_table_melds_lay (GinTableMelds *table_melds, const GinMove *move)
{
  const GinCards cards = gin_move_cards_laid (move);
  const GinJokerNames names = gin_table_melds_names_with (table_melds, move);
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

  const GinCards meld = gin_joker_read_meld (names, table_melds->melds.melds[at] |= cards);

  table_melds->melds.jokers = names;
  table_melds->laid[move->seat] |= cards;
  /* An ace that completes its suit is taken to be high. */
  if (!gin_meld_is_set (meld) && !gin_meld_wraps (meld) && gin_cards_count (meld) < GIN_N_RANKS)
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
gin_table_melds_places (const GinRules *rules, const GinTableMelds *table_melds, GinCard card)
{
  GinMelds places = { .jokers = table_melds->melds.jokers };
  GinJokerNames ways[GIN_MAX_NAMINGS];

  for (int i = 0; i < table_melds->melds.count; i++)
    {
      const GinCards meld = table_melds->melds.melds[i];

      if (!gin_cards_has (meld, card)
          && gin_meld_list_namings (meld | gin_cards_of (card), gin_rules_aces (rules),
                                    places.jokers, ways)
                 > 0)
        gin_melds_add (&places, meld);
    }

  return places;
}

int
gin_table_melds_points (const GinRules *rules, const GinTableMelds *table_melds, GinSeat seat)
{
  const GinCards laid = table_melds->laid[seat];

  return gin_rules_value (rules, laid & ~table_melds->low_aces)
         + gin_rules_low_ace_value (rules) * gin_cards_count (laid & table_melds->low_aces);
}
