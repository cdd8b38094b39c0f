#include "engine/gin-table.h"

#include "engine/gin-family.h"

void
gin_table_init (GinTable *table, const GinRules *rules)
{
  *table = (GinTable){
    .rules = *rules,
    .score = gin_score_blank (),
    .dealer = GIN_NO_SEAT,
    .to_move = GIN_NO_SEAT,
    .knock_limit = MIN (rules->variant->knock_limit, rules->options[GIN_OPTION_KNOCK_LIMIT]),
    .just_taken = GIN_NO_CARD,
    .knocker = GIN_NO_SEAT,
    .must_play = GIN_NO_CARD,
  };
}

static void
start_hand (GinTable *table, const GinDealEvent *deal)
{
  const GinTable last = *table;

  gin_table_init (table, &last.rules);
  table->score = last.score;
  table->hand_number = last.hand_number + 1;
  table->dealer = deal->dealer;
  table->playing = gin_deal_event_seats (deal);
  if (deal->upcard != GIN_NO_CARD)
    table->pile[table->pile_count++] = deal->upcard;
  table->stock_count = gin_cards_count (gin_rules_deck (&table->rules)) - table->pile_count;
  for (GinSeat seat = 0; seat < table->rules.players; seat++)
    {
      table->hand_sizes[seat] = deal->hand_sizes[seat];
      table->stock_count -= deal->hand_sizes[seat];
    }
  table->to_move = gin_table_seat_after (table, deal->dealer);
  gin_family_of (table)->start (table);
}

static void
end_play (GinTable *table)
{
  table->phase = GIN_PHASE_SHOWDOWN;
  table->to_move = GIN_NO_SEAT;
  table->just_taken = GIN_NO_CARD;
}

static void
draw (GinTable *table, GinSeat seat)
{
  if (table->stock_count == 0)
    {
      table->stock_count = table->pile_count - 1;
      table->pile[0] = gin_table_upcard (table);
      table->pile_count = 1;
      table->stock_turned = true;
    }
  table->stock_count--;
  table->hand_sizes[seat]++;
  table->phase = GIN_PHASE_DISCARD;
}

static void
take (GinTable *table, GinSeat seat, GinCard card)
{
  const GinCards cards = gin_table_pile_from (table, card);
  const int count = gin_cards_count (cards);

  table->pile_count -= count;
  *(count == 1 && !table->rules.options[GIN_OPTION_MELD_TOP] ? &table->just_taken
                                                             : &table->must_play) =
      table->pile[table->pile_count];
  table->picked_up[seat] |= cards;
  table->hand_sizes[seat] += count;
  table->must_knock = table->phase == GIN_PHASE_LAST_CARD;
  table->phase = GIN_PHASE_DISCARD;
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
}

static void
apply_move (GinTable *table, const GinMove *move)
{
  const bool is_last_discard = move->type == GIN_MOVE_DISCARD && gin_table_is_last_turn (table);

  if (gin_move_ends_match (move->type))
    {
      end_play (table);
      table->phase = GIN_PHASE_MATCH_OVER;
      gin_score_quit (&table->score, &table->rules, move->seat, move->type == GIN_MOVE_RESIGN);
      return;
    }

  if (move->type == GIN_MOVE_DRAW)
    draw (table, move->seat);
  else if (move->type == GIN_MOVE_TAKE)
    take (table, move->seat, move->card);
  else if (move->type == GIN_MOVE_DISCARD)
    discard (table, move->seat, move->card);
  if (gin_family_of (table)->follow (table, move) || is_last_discard)
    end_play (table);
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
  table->result = gin_family_of (table)->count (table, shown);
  gin_score_add (&table->score, &table->rules, &table->result, table->hand_number);
  table->phase =
      table->score.winner == GIN_NO_SEAT ? GIN_PHASE_BETWEEN_HANDS : GIN_PHASE_MATCH_OVER;
}

void
gin_table_apply (GinTable *table, const GinEvent *event)
{
  switch (event->type)
    {
    case GIN_EVENT_SCORE:
      gin_score_set (&table->score, &table->rules, event->totals);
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

int
gin_table_deepest_take (const GinTable *table)
{
  return table->rules.variant->spread_pile ? 0 : MAX (table->pile_count - 1, 0);
}

GinCards
gin_table_reachable_cards (const GinTable *table)
{
  GinCards cards = 0;

  for (int i = gin_table_deepest_take (table); i < table->pile_count; i++)
    cards |= gin_cards_of (table->pile[i]);
  return cards;
}

GinCards
gin_table_pile_from (const GinTable *table, GinCard card)
{
  GinCards cards = 0;

  for (int i = table->pile_count - 1; i >= 0; i--)
    {
      cards |= gin_cards_of (table->pile[i]);
      if (card == GIN_NO_CARD || card == table->pile[i])
        return cards;
    }
  return 0;
}

GinCards
gin_table_cards_moved (const GinTable *table, const GinMove *move)
{
  if (move->type == GIN_MOVE_TAKE)
    return gin_table_pile_from (table, move->card);
  return gin_cards_of (move->card) | gin_move_cards_laid (move);
}

GinSeat
gin_table_seat_after (const GinTable *table, GinSeat seat)
{
  const int players = table->rules.players;

  for (int step = 1; step < players; step++)
    if (gin_seats_has (table->playing, (seat + step) % players))
      return (seat + step) % players;
  return (seat + 1) % players;
}

bool
gin_table_is_last_turn (const GinTable *table)
{
  return gin_family_of (table)->is_stock_spent (table) || table->discards == GIN_MAX_DISCARDS - 1;
}

bool
gin_table_is_before_last_card (const GinTable *table)
{
  return table->rules.options[GIN_OPTION_LAST_CARD] && !table->must_knock
         && table->stock_count <= table->rules.variant->dead_stock;
}

bool
gin_table_is_mid_round (const GinTable *table)
{
  return gin_rules_has_partners (&table->rules) && table->hand_number % 2 == 1;
}

bool
gin_table_may_lay_off (const GinTable *table, GinSeat seat)
{
  return !table->rules.options[GIN_OPTION_MELD_FIRST]
         || gin_table_melds_has_meld_of (&table->table_melds, seat);
}

bool
gin_table_could_go_rummy (const GinTable *table, GinSeat seat)
{
  return (table->table_melds.laid[seat] & ~table->laid_this_turn) == 0;
}

bool
gin_table_must_go_rummy (const GinTable *table)
{
  return table->rules.options[GIN_OPTION_ONE_MELD] && table->melds_this_turn > 1;
}
