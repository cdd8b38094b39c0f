#include "bot/gin-plan.h"

#include "bot/gin-policy.h"
#include "engine/gin-knock.h"
#include "engine/gin-planner.h"
#include "engine/gin-plays.h"
#include "engine/gin-referee.h"
#include "engine/gin-solver.h"

enum
{
  /* Whether to take a card is clear from its likeliest discards. The choice among all comes next.
   */
  DISCARDS_AFTER_TAKE = 3,
  MAX_DISCARDS = 16,
  MAX_KNOCKS = 3,
};

static void
add (GinPlans *plans, GinPlan plan)
{
  if (plans->count < GIN_MAX_PLANS)
    plans->plans[plans->count++] = plan;
}

static GinCards
loose_part (const GinView *view, GinCards cards)
{
  if (!view->table.rules.variant->open_melds)
    return gin_solver_loose (gin_policy_aces (view), cards);

  const GinLayout layout = gin_view_arrange (view, cards);

  return gin_layout_loose (&layout);
}

static GinPlan
plan_keeping (const GinView *view, GinPlanKind kind, GinCard discard)
{
  const GinCards kept = gin_cards_without (view->hand, discard);

  return (GinPlan){ kind, GIN_NO_CARD, discard, .kept = kept, .loose = loose_part (view, kept) };
}

GinPlan
gin_plan_plain_discard (const GinView *view)
{
  return plan_keeping (view, GIN_PLAN_DISCARD,
                       gin_view_best_discard (view, view->hand,
                                              gin_policy_spare (gin_cards_without (
                                                  view->hand, view->table.just_taken))));
}

static GinCard
pop_highest (GinAces aces, GinCards *cards)
{
  const GinCards dearest = aces != GIN_ACES_LOW && (*cards & GIN_ACES) ? *cards & GIN_ACES : *cards;
  const unsigned ranks =
      gin_cards_lane (dearest | dearest >> 16 | dearest >> 32 | dearest >> 48, 0);
  const GinCard card = gin_cards_last (*cards & gin_cards_of_rank (gin_cards_last (ranks) + 1));

  *cards = gin_cards_without (*cards, card);
  return card;
}

/* Up to @count of @cards, from the highest down, those with no partner in @hand first. */
static GinCards
likeliest_discards (GinAces aces, GinCards cards, GinCards hand, int count)
{
  const GinCards outs = gin_policy_melding_cards (aces, hand);
  const GinCards paired = hand << 1 | hand >> 1 | gin_cards_in_sets (hand | outs);
  GinCards groups[] = { cards & ~paired, cards & paired };
  GinCards chosen = 0;

  for (size_t i = 0; i < G_N_ELEMENTS (groups); i++)
    for (; groups[i] && count > 0; count--)
      chosen |= gin_cards_of (pop_highest (aces, &groups[i]));
  return chosen;
}

static void
add_gin_endings (GinPlans *plans, const GinView *view, int breadth)
{
  const GinCards allowed = gin_cards_without (view->hand, view->table.just_taken);
  const GinCards loose = gin_solver_loose (gin_policy_aces (view), view->hand);
  const GinCards likely =
      likeliest_discards (gin_policy_aces (view), loose & allowed, loose, breadth);

  if (gin_solver_deadwood_after_discard (gin_policy_aces (view), view->hand)
          <= view->table.knock_limit
      || !loose || view->table.must_knock)
    {
      const GinKnocks knocks = gin_knocks_find (view);

      for (int i = 0; i < MIN (knocks.count, MAX_KNOCKS); i++)
        add (plans, plan_keeping (view, GIN_PLAN_FINISH, knocks.knocks[i].card));
    }
  if (view->table.must_knock)
    return;
  if (gin_table_is_last_turn (&view->table))
    {
      add (plans, gin_plan_plain_discard (view));
      return;
    }
  for (GinCards left = likely && breadth < MAX_DISCARDS ? likely : allowed; left;)
    {
      const GinPlan plan = plan_keeping (view, GIN_PLAN_DISCARD, gin_cards_pop (&left));

      /* Breaking up a meld can be the way to gin, but only when little else is loose. */
      if (gin_cards_count (plan.loose) <= MAX (gin_cards_count (loose), 4) || !likely
          || gin_table_is_before_last_card (&view->table))
        add (plans, plan);
    }
}

static bool
add_going_out (GinPlans *plans, const GinView *view, GinCards loose)
{
  const GinTable *table = &view->table;
  const GinCards playable = gin_planner_playable (&table->rules, &table->table_melds, view->hand);
  GinCard discard = GIN_NO_CARD;

  if (gin_cards_count (view->hand & ~playable) > 1)
    return false;
  if (loose || table->rules.options[GIN_OPTION_MUST_DISCARD])
    discard =
        gin_view_best_discard (view, view->hand, gin_cards_without (view->hand, table->must_play));

  const GinLayout layout = gin_view_arrange (view, gin_cards_without (view->hand, discard));

  if (layout.deadwood > 0
      || (table->rules.options[GIN_OPTION_ONE_MELD]
          && layout.melds.count + table->melds_this_turn > 1
          && !gin_table_could_go_rummy (table, view->seat)))
    return false;
  add (plans, (GinPlan){ GIN_PLAN_FINISH, GIN_NO_CARD, discard, .laid = layout.cards });
  return true;
}

static GinCards
cards_to_lay (const GinTable *table, const GinLayout *layout)
{
  if (!table->rules.options[GIN_OPTION_ONE_MELD] || layout->melds.count == 0)
    return layout->laid_off | gin_melds_cards (&layout->melds);
  return layout->laid_off
         | (table->melds_this_turn == 0 ? layout->melds.melds[layout->melds.count - 1] : 0);
}

/* Each discard comes with laying down all that can be, and with holding it all back. */
static void
add_rummy_endings (GinPlans *plans, const GinView *view, int breadth)
{
  const GinTable *table = &view->table;
  const GinLayout layout = gin_view_arrange (view, view->hand);
  const GinCards loose = gin_layout_loose (&layout);
  const GinCards laid = cards_to_lay (table, &layout);
  const GinCards spare = gin_cards_without (loose & GIN_DECK, table->just_taken);
  const bool goes_out = add_going_out (plans, view, loose);

  if (goes_out && (gin_table_must_go_rummy (table) || gin_cards_count (loose) < 2))
    return;
  if (!spare)
    add (plans, gin_plan_plain_discard (view));
  for (GinCards left = likeliest_discards (gin_policy_aces (view), spare, loose, breadth); left;)
    {
      const GinCard card = gin_cards_pop (&left);
      GinPlan plan = { GIN_PLAN_DISCARD, GIN_NO_CARD, card,
                       .kept = gin_cards_without (view->hand, card),
                       .loose = gin_cards_without (loose, card) };

      if (table->must_play == GIN_NO_CARD)
        add (plans, plan);
      plan.laid = laid;
      plan.kept &= ~laid;
      if (laid)
        add (plans, plan);
    }
}

static void
add_endings (GinPlans *plans, const GinView *view, int breadth)
{
  (view->table.rules.variant->open_melds ? add_rummy_endings : add_gin_endings) (plans, view,
                                                                                 breadth);
}

static bool
has_taken (const GinView *view, GinCard card)
{
  for (int i = 0; i < view->turn_count; i++)
    if (view->turns[i].seat == view->seat && view->turns[i].from_pile
        && view->turns[i].drawn == card)
      return true;
  return false;
}

static void
add_take (GinPlans *plans, const GinView *view, GinCard card)
{
  const GinMove take = gin_move (GIN_MOVE_TAKE, view->seat, card);

  if (gin_referee_check (&view->table, view->hand, &take) != GIN_ALLOWED)
    return;

  const GinView after = gin_view_after (view, &take);
  const int first = plans->count;

  add_endings (plans, &after, DISCARDS_AFTER_TAKE);

  const int end = plans->count;

  plans->count = first;
  for (int i = first; i < end; i++)
    {
      GinPlan plan = plans->plans[i];

      plan.take = card;
      plan.taken = after.hand & ~view->hand;
      /* Two players could hand the same idle cards back and forth for ever. */
      if (!gin_cards_has (plan.loose, card) || plan.kind == GIN_PLAN_FINISH
          || !has_taken (view, card))
        add (plans, plan);
    }
}

void
gin_plans_find (GinPlans *plans, const GinView *view)
{
  const GinTable *table = &view->table;
  const int reach = table->rules.variant->spread_pile ? table->pile_count : 1;

  plans->count = 0;
  if (table->phase == GIN_PHASE_DISCARD)
    {
      add_endings (plans, view, MAX_DISCARDS);
      return;
    }
  /* The networks have never seen a joker, and would take one for a high card like any other. */
  if (gin_card_is_joker (gin_table_upcard (table)))
    add_take (plans, view, gin_table_upcard (table));
  if (plans->count == 0)
    add (plans,
         plan_keeping (view, gin_view_may (view, GIN_MOVE_DRAW) ? GIN_PLAN_DRAW : GIN_PLAN_PASS,
                       GIN_NO_CARD));

  for (int depth = gin_card_is_joker (gin_table_upcard (table)) ? 2 : 1;
       depth <= MIN (reach, table->pile_count); depth++)
    add_take (plans, view, table->pile[table->pile_count - depth]);
}

GinPlan
gin_plan_of_move (const GinView *view, const GinMove *move)
{
  if (move->type == GIN_MOVE_DRAW || move->type == GIN_MOVE_PASS)
    return plan_keeping (view, move->type == GIN_MOVE_DRAW ? GIN_PLAN_DRAW : GIN_PLAN_PASS,
                         GIN_NO_CARD);

  const bool finishes = move->type == GIN_MOVE_KNOCK || gin_cards_count (view->hand) == 1;
  GinPlan plan = plan_keeping (view, finishes ? GIN_PLAN_FINISH : GIN_PLAN_DISCARD, move->card);

  if (move->type == GIN_MOVE_KNOCK && move->melds.count > 0)
    plan.loose = plan.kept & ~gin_melds_cards (&move->melds);
  return plan;
}

/* The first legal play that can be made from @cards. */
static bool
find_play (const GinView *view, GinCards cards, GinMove *move)
{
  GinView part = *view;

  part.hand = cards;

  g_autoptr (GArray) plays = gin_plays_find (&part);

  for (guint i = 0; i < plays->len; i++)
    {
      *move = g_array_index (plays, GinMove, i);
      if (gin_referee_check (&view->table, view->hand, move) == GIN_ALLOWED)
        return true;
    }
  return false;
}

static GinMove
next_rummy_move (const GinPlan *plan, const GinView *view)
{
  const GinCards allowed = gin_view_discardable (view);
  const GinCards to_lay = plan->laid & view->hand;
  GinMove move;

  if ((to_lay && find_play (view, to_lay, &move))
      || (!allowed && find_play (view, view->hand, &move)))
    return move;
  return gin_move (GIN_MOVE_DISCARD, view->seat,
                   gin_cards_has (allowed, plan->discard)
                       ? plan->discard
                       : gin_view_best_discard (view, view->hand, allowed));
}

GinMove
gin_plan_next_move (const GinPlan *plan, const GinView *view)
{
  if (plan->kind == GIN_PLAN_DRAW || plan->kind == GIN_PLAN_PASS)
    return gin_move (plan->kind == GIN_PLAN_DRAW ? GIN_MOVE_DRAW : GIN_MOVE_PASS, view->seat,
                     GIN_NO_CARD);
  if (view->table.phase != GIN_PHASE_DISCARD)
    return gin_move (GIN_MOVE_TAKE, view->seat, plan->take);
  if (view->table.rules.variant->open_melds)
    return next_rummy_move (plan, view);
  if (plan->kind == GIN_PLAN_DISCARD)
    return gin_move (GIN_MOVE_DISCARD, view->seat, plan->discard);

  GinMove knock = gin_move (GIN_MOVE_KNOCK, view->seat, plan->discard);

  knock.melds = gin_view_arrange (view, plan->kept).melds;
  return knock;
}

GinView
gin_view_after (const GinView *view, const GinMove *move)
{
  GinView after = *view;
  GinEvent event = { .type = GIN_EVENT_MOVE, .move = *move };

  if (move->type == GIN_MOVE_TAKE && move->card == GIN_NO_CARD)
    event.move.card = gin_table_upcard (&view->table);
  gin_view_apply (&after, &event);
  return after;
}
