#include "bot/gin-endgame.h"

#include "bot/gin-outcome-values.h"
#include "engine/gin-knock.h"
#include "engine/gin-showdown.h"

enum
{
  /* Ten unknown cards among fourteen: four cards in the stock, and none picked up. */
  MAX_HANDS = 1001
};

static bool
has_few_choices (int cards, int chosen)
{
  int ways = 1;

  for (int i = 1; i <= MIN (chosen, cards - chosen) && ways <= MAX_HANDS; i++)
    ways = ways * (cards - i + 1) / i;
  return ways <= MAX_HANDS;
}

static void
add_hands (GArray *hands, GinCards hand, GinCards rest, int missing)
{
  if (missing == 0)
    g_array_append_val (hands, hand);
  else
    while (gin_cards_count (rest) >= missing)
      {
        const GinCards card = gin_cards_of (gin_cards_pop (&rest));

        add_hands (hands, hand | card, rest, missing - 1);
      }
}

GArray *
gin_endgame_list_hands (const GinView *view)
{
  const GinSeat next = gin_view_opponent (view);
  const GinCards known = view->table.picked_up[next];
  const GinCards unseen = gin_view_unseen (view);
  const int hidden = view->table.hand_sizes[next] - gin_cards_count (known);

  if (hidden < 0 || hidden > gin_cards_count (unseen)
      || !has_few_choices (gin_cards_count (unseen), hidden))
    return NULL;

  GArray *hands = g_array_new (FALSE, FALSE, sizeof (GinCards));

  add_hands (hands, known, unseen, hidden);
  return hands;
}

int
gin_endgame_knock_points (const GinView *view, GinCard card, GinCards hand)
{
  const GinSeat next = gin_view_opponent (view);
  GinCards hands[GIN_MAX_SEATS] = { 0 };
  GinTable table = view->table;

  hands[view->seat] = gin_cards_without (view->hand, card);
  hands[next] = hand;
  table.knocker = view->seat;
  table.knock_melds = gin_view_arrange (view, hands[view->seat]).melds;

  const GinResult result = gin_showdown_count (&table, hands);

  return result.points[view->seat] - result.points[next];
}

/* A way to end the hand now, and its points against each possible hand. */
typedef struct
{
  GinPlan plan;
  int points[MAX_HANDS];
} Ending;

static GinPlan
plan_ending (const GinView *view, GinMoveType type, GinCard card)
{
  const GinMove move = gin_move (type, view->seat, card);

  return gin_plan_of_move (view, &move);
}

static void
count_ending (Ending *ending, GinPlan plan, const GinView *view, const GArray *hands)
{
  ending->plan = plan;
  for (guint i = 0; i < hands->len; i++)
    ending->points[i] =
        plan.kind == GIN_PLAN_FINISH
            ? gin_endgame_knock_points (view, plan.discard, g_array_index (hands, GinCards, i))
            : 0;
}

/* Puts @other in the place of @best if it does as well against every hand, and better against one.
 * Returns the average gain. */
static float
prefer_if_never_worse (Ending *best, const Ending *other, guint hands)
{
  int gain = 0;

  for (guint i = 0; i < hands; i++)
    {
      if (other->points[i] < best->points[i])
        return 0;
      gain += other->points[i] - best->points[i];
    }
  if (gain > 0)
    *best = *other;
  return (float) gain / (float) hands;
}

static float
improve_ending (const GinView *view, const GinKnocks *knocks, const GArray *hands, GinPlan *plan)
{
  Ending best;
  Ending other;
  float gain = 0;

  count_ending (&best, *plan, view, hands);
  for (int i = 0; i < knocks->count; i++)
    {
      count_ending (&other, plan_ending (view, GIN_MOVE_KNOCK, knocks->knocks[i].card), view,
                    hands);
      gain += prefer_if_never_worse (&best, &other, hands->len);
    }
  if (gin_table_is_last_turn (&view->table))
    {
      count_ending (&other, gin_plan_plain_discard (view), view, hands);
      gain += prefer_if_never_worse (&best, &other, hands->len);
    }
  *plan = best.plan;
  return gain;
}

/* Nothing that play could still bring is better than winning the match now. */
static float
win_match_if_certain (const GinView *view, const GinKnocks *knocks, const GArray *hands,
                      GinPlan *plan)
{
  const GinTable *table = &view->table;

  if (gin_score_count_races (&table->rules) > 1 || gin_rules_has_partners (&table->rules))
    return 0;
  for (int i = 0; i < knocks->count; i++)
    {
      const GinCard card = knocks->knocks[i].card;
      const int needed = gin_outcome_values_needed (table, view->seat);
      guint wins = 0;

      while (wins < hands->len
             && gin_endgame_knock_points (view, card, g_array_index (hands, GinCards, wins))
                    >= needed)
        wins++;
      if (wins == hands->len)
        {
          *plan = plan_ending (view, GIN_MOVE_KNOCK, card);
          return (float) needed;
        }
    }
  return 0;
}

/* The same melds let the same cards be laid off, whatever the other hand is. */
static float
shed_dearest_loose_card (const GinView *view, GinPlan *plan)
{
  const GinRules *rules = &view->table.rules;
  const int before = gin_rules_value (rules, plan->loose);

  for (GinCards left = gin_cards_without (plan->loose, view->table.just_taken); left;)
    {
      const GinCard card = gin_cards_pop (&left);

      if (gin_rules_value (rules, gin_cards_of (card))
          > gin_rules_value (rules, gin_cards_of (plan->discard)))
        {
          *plan = plan_ending (view, GIN_MOVE_KNOCK, card);
          left = gin_cards_without (plan->loose, view->table.just_taken);
        }
    }

  return (float) ((before - gin_rules_value (rules, plan->loose)) * (view->table.doubled ? 2 : 1));
}

float
gin_endgame_improve (const GinView *view, GinPlan *plan)
{
  const GinKnocks knocks = gin_knocks_find (view);
  g_autoptr (GArray) hands = knocks.count > 0 ? gin_endgame_list_hands (view) : NULL;
  const bool is_knock = knocks.count > 0 && plan->kind == GIN_PLAN_FINISH;
  float gain = is_knock ? shed_dearest_loose_card (view, plan) : 0;

  if (hands == NULL)
    return gain;
  if (!is_knock && !gin_table_is_last_turn (&view->table))
    gain = win_match_if_certain (view, &knocks, hands, plan);
  if (plan->kind == GIN_PLAN_FINISH || gin_table_is_last_turn (&view->table))
    gain += improve_ending (view, &knocks, hands, plan);
  return gain;
}
