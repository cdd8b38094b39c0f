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

static GinCard
stock_top (const GinMatch *match)
{
  return match->stock[match->table.stock_count - 1];
}

static GinRefusal
check_move (const GinMatch *match, const GinMove *move)
{
  const GinSeat mover = match->table.to_move;
  const GinRefusal refusal =
      gin_referee_check (&match->table, mover != GIN_NO_SEAT ? match->hands[mover] : 0, move);

  if (refusal == GIN_ALLOWED && move->type == GIN_MOVE_DRAW && move->card != GIN_NO_CARD
      && move->card != stock_top (match))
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

static void
move_cards (GinMatch *match, GinMove *move)
{
  GinCards *hand = &match->hands[move->seat];

  if (move->type == GIN_MOVE_PASS || gin_move_ends_match (move->type))
    move->card = GIN_NO_CARD;
  else if (move->type == GIN_MOVE_DRAW)
    move->card = stock_top (match);
  else if (move->type == GIN_MOVE_TAKE)
    move->card = gin_table_upcard (&match->table);
  *hand ^= gin_cards_of (move->card);

  if (move->type != GIN_MOVE_KNOCK)
    {
      move->melds = (GinMelds){ 0 };
      return;
    }
  match->face_down = move->card;
  if (move->melds.count == 0)
    move->melds = gin_solver_arrange (*hand);
}

static void
play (GinMatch *match, GinMove *move, GinEvents *events)
{
  move_cards (match, move);
  emit (match, &(GinEvent){ .type = GIN_EVENT_MOVE, .move = *move }, events);

  if (match->table.phase == GIN_PHASE_SHOWDOWN)
    {
      GinEvent showdown = { .type = GIN_EVENT_SHOWDOWN };

      memcpy (showdown.shown, match->hands, sizeof showdown.shown);
      emit (match, &showdown, events);
    }
}

GinRefusal
gin_match_apply (GinMatch *match, GinStep *step, GinEvents *events)
{
  const GinRefusal refusal = step->type == GIN_STEP_MOVE ? check_move (match, &step->move)
                                                         : gin_referee_check_deal (&match->table);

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
