#include "engine/gin-table.h"

#include <string.h>

void
gin_table_init (GinTable *table, const GinRules *rules)
{
  *table = (GinTable){
    .rules = *rules,
    .score = { .winner = GIN_NO_SEAT, .quitter = GIN_NO_SEAT },
    .dealer = GIN_NO_SEAT,
    .to_move = GIN_NO_SEAT,
    .knock_limit = rules->variant->knock_limit,
    .just_taken = GIN_NO_CARD,
    .knocker = GIN_NO_SEAT,
  };
}

static void
start_hand (GinTable *table, const GinDealEvent *deal)
{
  const GinTable last = *table;

  gin_table_init (table, &last.rules);
  table->score = last.score;
  table->hand_number = last.hand_number + 1;
  table->phase = GIN_PHASE_OFFER;
  table->dealer = deal->dealer;
  table->pile[table->pile_count++] = deal->upcard;
  table->stock_count = GIN_DECK_SIZE - 1;
  for (GinSeat seat = 0; seat < table->rules.players; seat++)
    {
      table->hand_sizes[seat] = deal->hand_sizes[seat];
      table->stock_count -= deal->hand_sizes[seat];
    }
  table->to_move = gin_table_seat_after (table, deal->dealer);
}

static void
end_play (GinTable *table)
{
  table->phase = GIN_PHASE_SHOWDOWN;
  table->to_move = GIN_NO_SEAT;
  table->just_taken = GIN_NO_CARD;
}

static void
discard (GinTable *table, GinSeat seat, GinCard card)
{
  table->hand_sizes[seat]--;
  table->picked_up[seat] = gin_cards_without (table->picked_up[seat], card);
  table->pile[table->pile_count++] = card;
  table->just_taken = GIN_NO_CARD;
  table->discards++;
  table->phase = GIN_PHASE_DRAW;
  table->to_move = gin_table_seat_after (table, seat);
  if (table->stock_count <= table->rules.variant->dead_stock || table->discards == GIN_MAX_DISCARDS)
    end_play (table);
}

static void
apply_move (GinTable *table, const GinMove *move)
{
  switch (move->type)
    {
    case GIN_MOVE_PASS:
      table->phase = move->seat == table->dealer ? GIN_PHASE_STOCK_ONLY : GIN_PHASE_OFFER;
      table->to_move = gin_table_seat_after (table, move->seat);
      break;
    case GIN_MOVE_DRAW:
      table->stock_count--;
      table->hand_sizes[move->seat]++;
      table->phase = GIN_PHASE_DISCARD;
      break;
    case GIN_MOVE_TAKE:
      table->just_taken = table->pile[--table->pile_count];
      table->picked_up[move->seat] |= gin_cards_of (table->just_taken);
      table->hand_sizes[move->seat]++;
      table->phase = GIN_PHASE_DISCARD;
      break;
    case GIN_MOVE_DISCARD:
      discard (table, move->seat, move->card);
      break;
    case GIN_MOVE_KNOCK:
      table->knocker = move->seat;
      table->knock_melds = move->melds;
      end_play (table);
      break;
    case GIN_MOVE_RESIGN:
    case GIN_MOVE_LEAVE:
      end_play (table);
      table->phase = GIN_PHASE_MATCH_OVER;
      table->score.quitter = move->seat;
      table->score.winner =
          move->type == GIN_MOVE_RESIGN ? gin_table_seat_after (table, move->seat) : GIN_NO_SEAT;
      break;
    case GIN_N_MOVE_TYPES:
      g_return_if_reached ();
    }
}

static void
count_hand (GinTable *table, const GinCards shown[GIN_MAX_SEATS])
{
  for (GinSeat seat = 0; seat < table->rules.players; seat++)
    {
      table->hand_sizes[seat] = gin_cards_count (shown[seat]);
      table->picked_up[seat] &= shown[seat];
    }
  table->counted = true;
  table->result = gin_showdown_count (&table->rules, shown, table->knocker, &table->knock_melds);
  gin_score_add (&table->score, &table->rules, &table->result);
  table->phase =
      table->score.winner == GIN_NO_SEAT ? GIN_PHASE_BETWEEN_HANDS : GIN_PHASE_MATCH_OVER;
}

void
gin_table_apply (GinTable *table, const GinEvent *event)
{
  switch (event->type)
    {
    case GIN_EVENT_SCORE:
      memcpy (table->score.totals, event->totals, sizeof event->totals);
      break;
    case GIN_EVENT_DEAL:
      start_hand (table, &event->deal);
      break;
    case GIN_EVENT_MOVE:
      apply_move (table, &event->move);
      break;
    case GIN_EVENT_SHOWDOWN:
      count_hand (table, event->shown);
      break;
    }
}

GinCard
gin_table_upcard (const GinTable *table)
{
  return table->pile_count > 0 ? table->pile[table->pile_count - 1] : GIN_NO_CARD;
}

GinCards
gin_table_pile_cards (const GinTable *table)
{
  GinCards cards = 0;

  for (int i = 0; i < table->pile_count; i++)
    cards |= gin_cards_of (table->pile[i]);
  return cards;
}

GinSeat
gin_table_seat_after (const GinTable *table, GinSeat seat)
{
  const int players = table->rules.players;

  for (int step = 1; step < players; step++)
    if (table->hand_sizes[(seat + step) % players] > 0)
      return (seat + step) % players;
  return (seat + 1) % players;
}

GinSeat
gin_table_next_dealer (const GinTable *table)
{
  const GinSeat winner = table->result.winner;

  if (winner == GIN_NO_SEAT)
    return table->dealer;

  switch (table->rules.options[GIN_OPTION_NEXT_DEALER])
    {
    case GIN_DEALER_WINNER:
      return winner;
    case GIN_DEALER_LOSER:
      return gin_table_seat_after (table, winner);
    default:
      return gin_table_seat_after (table, table->dealer);
    }
}
