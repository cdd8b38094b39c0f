#include "engine/gin-meld.h"

#include <stdlib.h>

static GinCards
neighbours (GinCards cards)
{
  return ((cards << 1) | (cards >> 1)) & GIN_DECK;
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
  return cards && gin_meld_set_through (cards, gin_cards_first (cards)) == cards;
}

bool
gin_meld_is_run (GinCards cards)
{
  return cards && gin_meld_run_through (cards, gin_cards_first (cards)) == cards;
}

GinCards
gin_meld_extensions (GinCards meld)
{
  if (gin_meld_is_set (meld))
    return gin_cards_of_rank (gin_card_rank (gin_cards_first (meld))) & ~meld;
  return neighbours (meld) & ~meld;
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
  const GinCard card = gin_cards_first (meld);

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
