#include "engine/gin-meld.h"

#include <stdlib.h>

static GinCards
neighbours (GinCards cards)
{
  return (cards << 1) | (cards >> 1);
}

static GinCards
if_long_enough (GinCards cards)
{
  return gin_cards_count (cards) >= GIN_MIN_MELD ? cards : 0;
}

GinCards
gin_meld_run_through (GinCards cards, GinCard card)
{
  GinCards run = gin_cards_of (card);

  while (neighbours (run) & cards & ~run)
    run |= neighbours (run) & cards;
  return if_long_enough (run);
}

GinCards
gin_meld_set_through (GinCards cards, GinCard card)
{
  return if_long_enough ((cards | gin_cards_of (card)) & gin_cards_of_rank (gin_card_rank (card)));
}

bool
gin_meld_is_set (GinCards cards)
{
  const unsigned ranks = gin_cards_set_ranks (cards);

  return ranks != 0 && (cards & ~(GIN_ACES * (ranks & -ranks))) == 0;
}

bool
gin_meld_is_run (GinCards cards)
{
  return cards && gin_meld_run_through (cards, gin_cards_first (cards)) == cards;
}

bool
gin_meld_is_high_run (GinCards cards)
{
  return (cards & GIN_ACES) && gin_meld_is_run (gin_cards_raise_aces (cards));
}

bool
gin_meld_is_valid (GinCards cards, bool high_aces)
{
  return gin_meld_is_set (cards) || gin_meld_is_run (cards)
         || (high_aces && gin_meld_is_high_run (cards));
}

GinCard
gin_meld_pop (GinCards *rest, GinCards meld)
{
  const bool ace_last = gin_meld_is_high_run (meld) && !gin_meld_is_run (meld);
  GinCards candidates = ace_last && (*rest & ~GIN_ACES) ? *rest & ~GIN_ACES : *rest;
  const GinCard card = gin_cards_pop_lowest (&candidates);

  *rest = gin_cards_without (*rest, card);
  return card;
}

GinCards
gin_cards_in_sets (GinCards cards)
{
  return cards & GIN_ACES * gin_cards_set_ranks (cards);
}

GinCards
gin_meld_extensions (GinCards meld)
{
  if (gin_meld_is_set (meld))
    return gin_cards_of_rank (gin_card_rank (gin_cards_first (meld))) & ~meld;
  return neighbours (meld) & GIN_DECK & ~meld;
}

void
gin_melds_add (GinMelds *melds, GinCards meld)
{
  g_return_if_fail (melds->count < GIN_MAX_MELDS);
  melds->melds[melds->count++] = meld;
}

void
gin_melds_add_runs (GinMelds *melds, GinCards cards)
{
  for (GinCards left = gin_cards_in_runs (cards); left;)
    {
      const GinCards run = gin_meld_run_through (left, gin_cards_first (left));

      gin_melds_add (melds, run);
      left &= ~run;
    }
}

static int
sort_key (GinCards meld)
{
  GinCards rest = meld;
  const GinCard card =
      gin_meld_is_high_run (meld) ? gin_meld_pop (&rest, meld) : gin_cards_first (meld);

  return gin_card_rank (card) * GIN_N_SUITS + (int) gin_card_suit (card);
}

static int
compare_sort_keys (const void *a, const void *b)
{
  return sort_key (*(const GinCards *) a) - sort_key (*(const GinCards *) b);
}

void
gin_melds_sort (GinMelds *melds)
{
  qsort (melds->melds, (size_t) melds->count, sizeof (GinCards), compare_sort_keys);
}

GinCards
gin_melds_cards (const GinMelds *melds)
{
  GinCards cards = 0;

  for (int i = 0; i < melds->count; i++)
    cards |= melds->melds[i];
  return cards;
}

GinCards
gin_melds_find (const GinMelds *melds, GinCard card)
{
  for (int i = 0; i < melds->count; i++)
    if (gin_cards_has (melds->melds[i], card))
      return melds->melds[i];
  return 0;
}

static int
count_openings (const GinMelds *melds, GinCards hand)
{
  GinCards openings = 0;

  for (int i = 0; i < melds->count; i++)
    openings |= gin_meld_extensions (melds->melds[i]);
  return gin_cards_count (openings & ~hand);
}

int
gin_melds_compare (const GinMelds *a, const GinMelds *b, GinCards hand)
{
  int order = gin_cards_value (gin_melds_cards (b)) - gin_cards_value (gin_melds_cards (a));

  if (order == 0)
    order = count_openings (a, hand) - count_openings (b, hand);
  for (int i = 0; order == 0 && i < MIN (a->count, b->count); i++)
    order = (a->melds[i] > b->melds[i]) - (a->melds[i] < b->melds[i]);
  return order;
}

void
gin_melds_write (const GinMelds *melds, GString *out)
{
  for (int i = 0; i < melds->count; i++)
    {
      if (i > 0)
        g_string_append (out, " / ");
      gin_cards_write (melds->melds[i], out);
    }
}

GinLayout
gin_layout_of (GinCards cards, GinMelds melds)
{
  return (GinLayout){ cards, melds, 0, gin_cards_value (cards & ~gin_melds_cards (&melds)) };
}

GinCards
gin_layout_loose (const GinLayout *layout)
{
  return layout->cards & ~layout->laid_off & ~gin_melds_cards (&layout->melds);
}
