#include "model/base/gin-hand-order.h"

#include <string.h>

static const char *const names[GIN_N_SORTS] = { "melds", "suit", "rank", "manual" };

/* Black and red take turns. */
static const GinSuit suits[GIN_N_SUITS] = { GIN_CLUBS, GIN_DIAMONDS, GIN_SPADES, GIN_HEARTS };

const char *
gin_sort_name (GinSort sort)
{
  return names[sort];
}

GinSort
gin_sort_find (const char *name)
{
  for (GinSort sort = 0; sort < GIN_N_SORTS; sort++)
    if (g_str_equal (name, names[sort]))
      return sort;
  return GIN_SORT_MELDS;
}

static void
add_by_rank (GinHandOrder *order, GinCards cards)
{
  while (cards)
    order->cards[order->count++] = gin_cards_pop_lowest (&cards);
}

static void
add_as_meld (GinHandOrder *order, GinCards meld, GinJokerNames jokers)
{
  for (GinCards rest = meld; rest;)
    order->cards[order->count++] = gin_meld_pop (&rest, meld, jokers);
}

GinHandOrder
gin_hand_order_sort (const GinLayout *layout, GinSort sort)
{
  GinHandOrder order = { 0 };

  if (sort == GIN_SORT_RANK)
    add_by_rank (&order, layout->cards);
  else if (sort == GIN_SORT_SUIT)
    {
      for (int i = 0; i < GIN_N_SUITS; i++)
        add_by_rank (&order, layout->cards & gin_cards_of_suit (suits[i]));
      add_by_rank (&order, layout->cards & GIN_JOKERS);
    }
  else
    {
      for (int i = 0; i < layout->melds.count; i++)
        add_as_meld (&order, layout->melds.melds[i], layout->melds.jokers);
      add_as_meld (&order, layout->laid_off, layout->melds.jokers);
      add_as_meld (&order, gin_layout_loose (layout), (GinJokerNames){ 0 });
    }
  return order;
}

void
gin_hand_order_follow (GinHandOrder *order, const GinLayout *layout)
{
  const GinHandOrder old = *order;

  order->count = 0;
  for (int i = 0; i < old.count; i++)
    if (gin_cards_has (layout->cards, old.cards[i]))
      order->cards[order->count++] = old.cards[i];
  add_by_rank (order, layout->cards & ~gin_hand_order_cards (&old, 0, old.count));
}

int
gin_hand_order_find (const GinHandOrder *order, GinCard card)
{
  const GinCard *found = memchr (order->cards, card, (size_t) order->count);

  return found != NULL ? (int) (found - order->cards) : -1;
}

void
gin_hand_order_move (GinHandOrder *order, GinCard card, int position)
{
  int at = gin_hand_order_find (order, card);

  g_return_if_fail (at >= 0 && position >= 0 && position < order->count);

  for (const int step = position > at ? 1 : -1; at != position; at += step)
    order->cards[at] = order->cards[at + step];
  order->cards[at] = card;
}

GinCards
gin_hand_order_cards (const GinHandOrder *order, int first, int count)
{
  GinCards cards = 0;

  for (int i = first; i < MIN (first + count, order->count); i++)
    cards |= gin_cards_of (order->cards[i]);
  return cards;
}
