#include "engine/gin-card.h"

#include <string.h>

enum
{
  DEAR_VALUE = 15
};

GinCard
gin_cards_pop_lowest (GinCards *cards)
{
  int rank = GIN_ACE;

  while (rank < GIN_KING && !(*cards & gin_cards_of_rank (rank)))
    rank++;

  const GinCard card =
      gin_cards_first (*cards & GIN_DECK ? *cards & gin_cards_of_rank (rank) : *cards);

  *cards = gin_cards_without (*cards, card);
  return card;
}

int
gin_cards_value (GinCards cards)
{
  int value = 0;

  while (cards)
    value += gin_card_value (gin_cards_pop (&cards));
  return value;
}

int
gin_cards_cost (GinAces aces, GinCards cards)
{
  const GinCards dear = cards & (aces == GIN_ACES_LOW ? GIN_JOKERS : GIN_JOKERS | GIN_ACES);

  return gin_cards_value (cards & ~dear) + DEAR_VALUE * gin_cards_count (dear);
}

GinCards
gin_card_near_cards (GinCard card)
{
  const GinCards self = gin_cards_of (card) & GIN_DECK;

  return self ? (self << 1 | self >> 1 | gin_cards_of_rank (gin_card_rank (card))) & GIN_DECK : 0;
}

const char *
gin_card_code (GinCard card)
{
  static const char codes[GIN_N_SUITS][GIN_N_RANKS][3] = {
    { "AC", "2C", "3C", "4C", "5C", "6C", "7C", "8C", "9C", "TC", "JC", "QC", "KC" },
    { "AD", "2D", "3D", "4D", "5D", "6D", "7D", "8D", "9D", "TD", "JD", "QD", "KD" },
    { "AH", "2H", "3H", "4H", "5H", "6H", "7H", "8H", "9H", "TH", "JH", "QH", "KH" },
    { "AS", "2S", "3S", "4S", "5S", "6S", "7S", "8S", "9S", "TS", "JS", "QS", "KS" },
  };

  if (gin_card_is_joker (card))
    return card == GIN_RED_JOKER ? "JR" : "JB";

  g_return_val_if_fail (gin_cards_has (GIN_DECK, card), "??");
  return codes[gin_card_suit (card)][gin_card_rank (card) - 1];
}

/* The place in @letters of the first character of @text, which is passed; or -1. */
static int
scan_letter (const char **text, const char *letters)
{
  const char *found = **text != '\0' ? strchr (letters, **text) : NULL;

  *text += found != NULL;
  return found != NULL ? (int) (found - letters) : -1;
}

int
gin_rank_scan (const char **text)
{
  if (!g_str_has_prefix (*text, "10"))
    return scan_letter (text, "a23456789tjqk") + 1;
  *text += strlen ("10");
  return GIN_TEN;
}

GinCard
gin_card_scan (const char **text)
{
  static const char suits[] = "cdhs";

  if (g_str_has_prefix (*text, "jr") || g_str_has_prefix (*text, "jb"))
    {
      *text += strlen ("jr");
      return (*text)[-1] == 'r' ? GIN_RED_JOKER : GIN_BLACK_JOKER;
    }

  const int leading_suit = scan_letter (text, suits);
  const int rank = gin_rank_scan (text);
  const int suit = leading_suit >= 0 ? leading_suit : scan_letter (text, suits);

  return rank > 0 && suit >= 0 ? gin_card (rank, (GinSuit) suit) : GIN_NO_CARD;
}

GinCard
gin_card_parse (const char *word)
{
  const GinCard card = gin_card_scan (&word);

  return *word == '\0' ? card : GIN_NO_CARD;
}

void
gin_cards_write (GinCards cards, GString *out)
{
  while (cards)
    {
      g_string_append (out, gin_card_code (gin_cards_pop (&cards)));
      if (cards)
        g_string_append_c (out, ' ');
    }
}
