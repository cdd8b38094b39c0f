#include "engine/gin-deal.h"

#include "engine/gin-rotation.h"

GinDeal
gin_deal_next (const GinTable *table, GinStream *stream)
{
  const GinRules *rules = &table->rules;
  GinDeal deal = { 0 };
  GinCard deck[GIN_MAX_CARDS] = { 0 };
  GinCards unplaced = gin_rules_deck (rules);
  const int size = gin_cards_count (unplaced);
  int next = 0;

  for (int i = 0; i < size; i++)
    deck[i] = gin_cards_pop (&unplaced);
  for (int i = size - 1; i > 0; i--)
    {
      const int j = gin_stream_below (stream, i + 1);
      const GinCard card = deck[i];

      deck[i] = deck[j];
      deck[j] = card;
    }

  const GinRotation rotation =
      table->hand_number == 0
          ? gin_rotation_first (rules, gin_stream_below (stream, rules->players))
          : gin_rotation_next (table);

  deal.dealer = rotation.dealer;
  for (GinSeat seat = 0; seat < rules->players; seat++)
    for (int i = 0; gin_seats_has (rotation.playing, seat) && i < gin_rules_hand_size (rules); i++)
      deal.hands[seat] |= gin_cards_of (deck[next++]);
  deal.upcard = deck[next++];
  if (!gin_rules_has_upcard (rules))
    {
      deal.hands[gin_seats_first (rotation.playing & ~gin_seats_of (deal.dealer))] |=
          gin_cards_of (deal.upcard);
      deal.upcard = GIN_NO_CARD;
    }
  while (next < size)
    deal.stock[deal.stock_count++] = deck[next++];
  return deal;
}

GinSeats
gin_deal_seats (const GinDeal *deal)
{
  GinSeats seats = 0;

  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    if (deal->hands[seat])
      seats |= gin_seats_of (seat);
  return seats;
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
gin_deal_fill_stock (GinDeal *deal, const GinRules *rules)
{
  for (GinCards rest = gin_rules_deck (rules) & ~gin_deal_cards (deal); rest;)
    deal->stock[deal->stock_count++] = gin_cards_pop (&rest);
}
