#include "engine/gin-joker.h"

static bool
has_joker (GinCards cards, int index)
{
  return gin_cards_has (cards, (GinCard) (GIN_RED_JOKER + index));
}

GinJokerNames
gin_joker_names_merge (GinJokerNames names, GinJokerNames others, GinCards cards)
{
  for (int i = 0; i < GIN_N_JOKERS; i++)
    if (has_joker (cards, i))
      {
        names.ranks[i] = others.ranks[i];
        names.suits[i] = others.suits[i];
      }

  return names;
}

bool
gin_joker_names_cover (GinJokerNames names, GinCards cards)
{
  return (!has_joker (cards, 0) || names.ranks[0] != 0)
         && (!has_joker (cards, 1) || names.ranks[1] != 0);
}

GinJokerNames
gin_joker_names_complete (GinJokerNames names, GinCards meld)
{
  if ((meld & GIN_DECK) == 0)
    return names;

  const GinCard real = gin_cards_first (meld);

  for (int i = 0; i < GIN_N_JOKERS; i++)
    if (has_joker (meld, i) && names.ranks[i] == gin_card_rank (real))
      names.suits[i] = 0;
    else if (has_joker (meld, i) && names.suits[i] == 0)
      names.suits[i] = (uint8_t) (gin_card_suit (real) + 1);

  return names;
}

GinCard
gin_joker_stands_for (GinJokerNames names, GinCards meld, GinCard card)
{
  if (!gin_card_is_joker (card))
    return card;

  const GinJokerNames complete = gin_joker_names_complete (names, meld);
  const int index = card - GIN_RED_JOKER;

  if (complete.ranks[index] == 0)
    return GIN_NO_CARD;
  if (complete.suits[index] != 0)
    return gin_card (complete.ranks[index], (GinSuit) (complete.suits[index] - 1));

  GinCards lacking = gin_cards_of_rank (complete.ranks[index]) & ~meld;

  if (card == GIN_BLACK_JOKER && gin_cards_has (meld, GIN_RED_JOKER))
    lacking &= lacking - 1;

  return lacking ? gin_cards_first (lacking) : GIN_NO_CARD;
}

GinCards
gin_joker_read_meld (GinJokerNames names, GinCards meld)
{
  GinCards read = meld & GIN_DECK;

  if (read == meld)
    return meld;

  for (GinCards left = meld & GIN_JOKERS; left;)
    read |= gin_cards_of (gin_joker_stands_for (names, meld, gin_cards_pop (&left)));

  return gin_cards_count (read) == gin_cards_count (meld) ? read : 0;
}

void
gin_joker_write_card (GinJokerNames names, GinCard card, GString *out)
{
  const int index = card - GIN_RED_JOKER;

  g_string_append (out, gin_card_code (card));
  if (!gin_card_is_joker (card) || names.ranks[index] == 0)
    return;

  const GinCard named = gin_card (names.ranks[index], (GinSuit) MAX (names.suits[index] - 1, 0));

  g_string_append_printf (out, "=%.*s", names.suits[index] != 0 ? 2 : 1, gin_card_code (named));
}

bool
gin_joker_scan_name (GinJokerNames *names, GinCard joker, const char **text)
{
  const char *after_card = *text;
  const GinCard card = gin_card_scan (&after_card);
  const bool has_suit = gin_cards_has (GIN_DECK, card);
  const int rank = has_suit ? gin_card_rank (card) : gin_rank_scan (text);

  if (has_suit)
    *text = after_card;
  names->ranks[joker - GIN_RED_JOKER] = (uint8_t) rank;
  names->suits[joker - GIN_RED_JOKER] = (uint8_t) (has_suit ? gin_card_suit (card) + 1 : 0);

  return rank != 0;
}
