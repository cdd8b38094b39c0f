#include "engine/gin-view.h"

#include "engine/gin-planner.h"
#include "engine/gin-referee.h"
#include "engine/gin-solver.h"

void
gin_view_init (GinView *view, const GinRules *rules, GinSeat seat)
{
  *view = (GinView){ .seat = seat };
  gin_table_init (&view->table, rules);
}

static void
follow_move (GinView *view, const GinMove *move)
{
  const GinCards cards = gin_table_cards_moved (&view->table, move);
  const bool begins_turn = move->type == GIN_MOVE_DRAW || move->type == GIN_MOVE_TAKE;

  gin_play_style_note_move (&view->play_style[move->seat], &view->table, move);
  if (move->seat == view->seat)
    {
      view->hand ^= cards;
      view->fresh = begins_turn ? cards : view->fresh;
    }

  if (move->type == GIN_MOVE_TAKE)
    view->last_take = cards;
  if (begins_turn)
    view->turns[view->turn_count++] = (GinTurn){
      .seat = (int8_t) move->seat,
      .from_pile = (int8_t) (move->type == GIN_MOVE_TAKE ? gin_cards_count (cards) : 0),
      .drawn = move->card,
      .discarded = GIN_NO_CARD,
    };
  else if (gin_move_lays_cards (move->type))
    view->turns[view->turn_count - 1].plays++;
  else if (move->type == GIN_MOVE_DISCARD || move->type == GIN_MOVE_KNOCK)
    view->turns[view->turn_count - 1].discarded = move->card;
}

static void
note_play_style (GinView *view, GinSeat seat)
{
  GinConduct conduct = { .discard = GIN_NO_CARD, .taken = GIN_NO_CARD };

  for (const GinTurn *turn = view->turns; turn < view->turns + view->turn_count; turn++)
    if (turn->seat == seat)
      {
        conduct.burst |= conduct.turns++ > 0 && turn->from_pile == 0 && turn->plays > 2;
        conduct.took_without_playing |= turn->from_pile > 0 && turn->plays == 0;
        conduct.discard = turn->discarded;
        conduct.taken = turn->from_pile > 0 ? turn->drawn : GIN_NO_CARD;
      }
  gin_play_style_note_hand (&view->play_style[seat], &view->table, seat, &conduct);
}

void
gin_view_apply (GinView *view, const GinEvent *event)
{
  if (event->type == GIN_EVENT_DEAL)
    {
      view->hand = view->seat != GIN_NO_SEAT ? event->deal.hands[view->seat] : 0;
      view->turn_count = 0;
      view->fresh = 0;
      view->first_upcard = event->deal.upcard;
    }
  else if (event->type == GIN_EVENT_MOVE)
    follow_move (view, &event->move);
  gin_table_apply (&view->table, event);

  /* With an eleventh card, the first turn has begun. */
  if (event->type == GIN_EVENT_DEAL && view->table.phase == GIN_PHASE_DISCARD)
    view->turns[view->turn_count++] =
        (GinTurn){ (int8_t) view->table.to_move, .drawn = GIN_NO_CARD, .discarded = GIN_NO_CARD };
  if (event->type == GIN_EVENT_SHOWDOWN)
    for (GinSeat seat = 0; seat < view->table.rules.players; seat++)
      if (gin_seats_has (view->table.playing, seat))
        note_play_style (view, seat);
}

void
gin_view_observe (GinView *view, const GinEvents *events)
{
  for (int i = 0; i < events->count; i++)
    {
      const GinEvent seen = gin_event_for_seat (&events->events[i], view->seat);

      gin_view_apply (view, &seen);
    }
}

bool
gin_view_may (const GinView *view, GinMoveType type)
{
  return gin_referee_check_turn (&view->table, view->seat, type) == GIN_ALLOWED;
}

/* Where melds score, going out is not always the most points. */
static GinSeat
find_hand_winner (const GinTable *table)
{
  const int *points = table->result.points;
  GinSeat best = 0;
  bool is_tied = false;

  if (!table->rules.variant->scores_melds)
    return table->result.winner;
  for (GinSeat seat = 1; seat < table->rules.players; seat++)
    if (points[seat] >= points[best])
      {
        is_tied = points[seat] == points[best];
        best = seat;
      }
  return is_tied ? GIN_NO_SEAT : best;
}

GinVerdict
gin_view_verdict (const GinView *view)
{
  const GinTable *table = &view->table;
  const bool is_over = table->phase == GIN_PHASE_MATCH_OVER;
  const GinSeat winner = is_over ? table->score.winner : find_hand_winner (table);

  if (winner == GIN_NO_SEAT
      || (!is_over && gin_view_sits_out (view) && !gin_rules_has_partners (&table->rules)))
    return GIN_UNDECIDED;
  return gin_rules_side (&table->rules, winner) == gin_rules_side (&table->rules, view->seat)
             ? GIN_WON
             : GIN_LOST;
}

bool
gin_view_sits_out (const GinView *view)
{
  return view->table.hand_number > 0 && !gin_seats_has (view->table.playing, view->seat);
}

GinCards
gin_view_drawn (const GinView *view)
{
  return gin_view_may (view, GIN_MOVE_DISCARD) ? view->fresh & view->hand : 0;
}

GinLayout
gin_view_arrange (const GinView *view, GinCards cards)
{
  const GinTable *table = &view->table;
  const GinRules *rules = &table->rules;

  if (!rules->variant->open_melds)
    return gin_layout_of (gin_rules_aces (rules), cards,
                          gin_solver_arrange (gin_rules_aces (rules), cards));

  const GinCard required = table->to_move == view->seat ? table->must_play : GIN_NO_CARD;
  const GinLayout layout = gin_planner_arrange (rules, &table->table_melds, cards, required);

  if (layout.melds.count > 0 || gin_table_may_lay_off (table, view->seat))
    return layout;

  return gin_planner_arrange (rules, &(GinTableMelds){ 0 }, cards, required);
}

int
gin_view_deadwood (const GinView *view, GinCards cards)
{
  return view->table.rules.variant->open_melds
             ? gin_view_arrange (view, cards).deadwood
             : gin_solver_deadwood (gin_rules_aces (&view->table.rules), cards);
}

int
gin_view_hand_cost (const GinView *view)
{
  const GinRules *rules = &view->table.rules;

  return rules->variant->open_melds ? gin_rules_value (rules, view->hand)
                                    : gin_view_deadwood (view, view->hand);
}

static GinCard
pop_dearest (const GinRules *rules, GinCards *cards)
{
  GinCard dearest = gin_cards_first (*cards);

  for (GinCards left = *cards; left;)
    {
      const GinCard card = gin_cards_pop (&left);

      if (gin_rules_value (rules, gin_cards_of (card))
          >= gin_rules_value (rules, gin_cards_of (dearest)))
        dearest = card;
    }
  *cards = gin_cards_without (*cards, dearest);
  return dearest;
}

GinCard
gin_view_best_discard (const GinView *view, GinCards cards, GinCards candidates)
{
  const GinRules *rules = &view->table.rules;
  const int whole = candidates ? gin_view_deadwood (view, cards) : 0;
  GinCard best = GIN_NO_CARD;
  int lowest = G_MAXINT;

  while (candidates)
    {
      const GinCard card = pop_dearest (rules, &candidates);

      /* No discard sheds more than its own value, and the rest are cheaper still. */
      if (MAX (whole - gin_rules_value (rules, gin_cards_of (card)), 0) >= lowest)
        break;

      const int deadwood = gin_view_deadwood (view, gin_cards_without (cards, card));

      if (deadwood < lowest)
        {
          best = card;
          lowest = deadwood;
        }
    }
  return best;
}

GinCards
gin_view_discardable (const GinView *view)
{
  const GinCards cards = gin_cards_without (view->hand, view->table.just_taken);
  const GinMove any =
      gin_move (GIN_MOVE_DISCARD, view->seat, cards ? gin_cards_first (cards) : GIN_NO_CARD);

  /* Every other rule against a discard is against them all. */
  return gin_referee_check (&view->table, view->hand, &any) == GIN_ALLOWED ? cards : 0;
}

GinCards
gin_view_unseen (const GinView *view)
{
  GinCards seen = view->hand | gin_table_pile_cards (&view->table)
                  | gin_melds_cards (&view->table.table_melds.melds);

  for (GinSeat seat = 0; seat < view->table.rules.players; seat++)
    seen |= view->table.picked_up[seat];
  return gin_rules_deck (&view->table.rules) & ~seen;
}

GinCards
gin_view_refused_by (const GinView *view, GinSeat seat)
{
  const GinTable *table = &view->table;
  const GinSeat eldest = gin_table_seat_after (table, table->dealer);
  GinCards refused = 0;

  if (view->turn_count == 0)
    return table->phase == GIN_PHASE_STOCK_ONLY || (seat == eldest && table->to_move != eldest)
               ? gin_cards_of (view->first_upcard)
               : 0;

  /* In the gin family the first upcard goes round, so it may have been passed by both. */
  if (!table->rules.variant->open_melds && seat != view->turns[0].seat
      && (seat == eldest || view->turns[0].from_pile == 0))
    refused = gin_cards_of (view->first_upcard);
  for (int i = 0; i < view->turn_count; i++)
    if (view->turns[i].seat == seat && view->turns[i].from_pile == 0)
      refused |= gin_cards_of (i > 0 ? view->turns[i - 1].discarded : view->first_upcard);
  return refused;
}

GinSeat
gin_view_opponent (const GinView *view)
{
  return gin_table_seat_after (&view->table, view->seat);
}

bool
gin_view_has_turns (const GinView *view)
{
  return view->turn_count > 0
         && (gin_rules_has_upcard (&view->table.rules) || view->turns[0].discarded != GIN_NO_CARD);
}
