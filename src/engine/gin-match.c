#include "engine/gin-match.h"

#include "engine/gin-referee.h"
#include "engine/gin-solver.h"

#include <string.h>

void
gin_match_init (GinMatch *match, const GinRules *rules)
{
  *match = (GinMatch){ .face_down = GIN_NO_CARD };
  gin_table_init (&match->table, rules);
}

GinCard
gin_match_next_draw (const GinMatch *match)
{
  const GinTable *table = &match->table;

  return table->stock_count > 0 ? match->stock[table->stock_count - 1] : table->pile[0];
}

static GinRefusal
check_move (const GinMatch *match, const GinMove *move)
{
  const GinSeat mover = match->table.to_move;
  const GinRefusal refusal =
      gin_referee_check (&match->table, mover != GIN_NO_SEAT ? match->hands[mover] : 0, move);

  if (refusal == GIN_ALLOWED && move->type == GIN_MOVE_DRAW && move->card != GIN_NO_CARD
      && move->card != gin_match_next_draw (match))
    return GIN_REFUSED_NOT_ON_TOP;
  return refusal;
}

static void
emit (GinMatch *match, const GinEvent *event, GinEvents *events)
{
  events->events[events->count++] = *event;
  gin_table_apply (&match->table, event);
}

static void
set_totals (GinMatch *match, const int totals[GIN_MAX_SEATS], GinEvents *events)
{
  GinEvent event = { .type = GIN_EVENT_SCORE };

  memcpy (event.totals, totals, sizeof event.totals);
  emit (match, &event, events);
}

static void
deal_cards (GinMatch *match, const GinDeal *deal, GinEvents *events)
{
  GinEvent event = { .type = GIN_EVENT_DEAL,
                     .deal = { .dealer = deal->dealer, .upcard = deal->upcard } };

  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    {
      match->hands[seat] = event.deal.hands[seat] = deal->hands[seat];
      event.deal.hand_sizes[seat] = gin_cards_count (deal->hands[seat]);
    }
  for (int i = 0; i < deal->stock_count; i++)
    match->stock[deal->stock_count - 1 - i] = deal->stock[i];
  match->face_down = GIN_NO_CARD;
  emit (match, &event, events);
}

/* Drops what the move has no use for, and fills in what it left to the referee. */
static void
complete (const GinMatch *match, GinMove *move)
{
  const GinMove given = *move;

  *move = gin_move (given.type, given.seat, given.card);
  if (given.type == GIN_MOVE_PASS || given.type == GIN_MOVE_MELD
      || gin_move_ends_match (given.type))
    move->card = GIN_NO_CARD;
  else if (given.type == GIN_MOVE_DRAW)
    move->card = gin_match_next_draw (match);
  else if (given.type == GIN_MOVE_TAKE && given.card == GIN_NO_CARD)
    move->card = gin_table_upcard (&match->table);
  else if (given.type == GIN_MOVE_LAYOFF)
    move->onto = given.onto;

  if (given.type == GIN_MOVE_KNOCK && given.melds.count == 0)
    move->melds = gin_solver_arrange (gin_rules_aces (&match->table.rules),
                                      gin_cards_without (match->hands[given.seat], given.card));
  else if (given.type == GIN_MOVE_KNOCK || given.type == GIN_MOVE_MELD)
    move->melds = given.melds;
  move->melds.jokers = gin_joker_names_merge (
      (GinJokerNames){ 0 }, gin_table_melds_names_with (&match->table.table_melds, &given),
      gin_move_cards_laid (move));
}

static void
move_cards (GinMatch *match, const GinMove *move)
{
  const GinTable *table = &match->table;

  match->hands[move->seat] ^= gin_table_cards_moved (table, move);
  if (move->type == GIN_MOVE_KNOCK)
    match->face_down = move->card;
  /* The pile, turned over as it lies. */
  for (int i = 0;
       move->type == GIN_MOVE_DRAW && table->stock_count == 0 && i < table->pile_count - 1; i++)
    match->stock[i] = table->pile[table->pile_count - 2 - i];
}

static void
play (GinMatch *match, GinMove *move, GinEvents *events)
{
  complete (match, move);
  move_cards (match, move);
  emit (match, &(GinEvent){ .type = GIN_EVENT_MOVE, .move = *move }, events);

  if (match->table.phase == GIN_PHASE_SHOWDOWN)
    {
      GinEvent showdown = { .type = GIN_EVENT_SHOWDOWN };

      memcpy (showdown.shown, match->hands, sizeof showdown.shown);
      emit (match, &showdown, events);
    }
}

static GinRefusal
check_step (const GinMatch *match, const GinStep *step)
{
  if (step->type == GIN_STEP_MOVE)
    return check_move (match, &step->move);

  const GinRefusal refusal = gin_referee_check_deal (&match->table);

  if (refusal == GIN_ALLOWED && step->type == GIN_STEP_DEAL
      && !gin_referee_allows_seats (&match->table, step->deal.dealer, gin_deal_seats (&step->deal)))
    return GIN_REFUSED_WRONG_SEATS;
  return refusal;
}

GinRefusal
gin_match_apply (GinMatch *match, GinStep *step, GinEvents *events)
{
  const GinRefusal refusal = check_step (match, step);

  events->count = 0;
  if (refusal != GIN_ALLOWED)
    return refusal;

  if (step->type == GIN_STEP_SCORE)
    set_totals (match, step->totals, events);
  else if (step->type == GIN_STEP_DEAL)
    deal_cards (match, &step->deal, events);
  else
    play (match, &step->move, events);
  return GIN_ALLOWED;
}
