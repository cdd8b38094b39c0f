#include "engine/gin-deal.h"

GinDeal
gin_deal_next (const GinTable *table, GinStream *stream)
{
  const GinRules *rules = &table->rules;
  GinDeal deal = { 0 };
  GinCard deck[GIN_DECK_SIZE];
  GinCards unplaced = GIN_DECK;
  int next = 0;

  for (int i = 0; i < GIN_DECK_SIZE; i++)
    deck[i] = gin_cards_pop (&unplaced);
  for (int i = GIN_DECK_SIZE - 1; i > 0; i--)
    {
      const int j = gin_stream_below (stream, i + 1);
      const GinCard card = deck[i];

      deck[i] = deck[j];
      deck[j] = card;
    }

  for (GinSeat seat = 0; seat < rules->players; seat++)
    for (int i = 0; i < rules->variant->hand_size; i++)
      deal.hands[seat] |= gin_cards_of (deck[next++]);
  deal.upcard = deck[next++];
  while (next < GIN_DECK_SIZE)
    deal.stock[deal.stock_count++] = deck[next++];
  deal.dealer = table->hand_number == 0 ? gin_stream_below (stream, rules->players)
                                        : gin_table_next_dealer (table);
  return deal;
}

GinCards
gin_deal_cards (const GinDeal *deal)
{
  GinCards cards = gin_cards_of (deal->upcard);

  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    cards |= deal->hands[seat];
  for (int i = 0; i < deal->stock_count; i++)
    cards |= gin_cards_of (deal->stock[i]);
  return cards;
}

void
gin_deal_fill_stock (GinDeal *deal)
{
  for (GinCards rest = GIN_DECK & ~gin_deal_cards (deal); rest;)
    deal->stock[deal->stock_count++] = gin_cards_pop (&rest);
}
