#include "model/analysis/gin-deep-search.h"

#include "bot/gin-critic.h"
#include "bot/gin-evaluation.h"
#include "bot/gin-expert.h"
#include "bot/gin-hand-sampler.h"
#include "engine/gin-random.h"
#include "model/analysis/gin-position.h"

#include <math.h>

enum
{
  ROUNDS = 2,
  DEALS_A_LOOK = 64,
  MAX_DEALS = 6 * DEALS_A_LOOK
};

/* In standard errors. It is more than the usual 2, since the evidence is looked at several times.
 */
static const double BEYOND_DOUBT = 2.5;

static GinCard
pop_any (GinCards *cards, uint64_t *random)
{
  GinCards rest = *cards;

  for (int skip = gin_random_below (random, gin_cards_count (rest)); skip > 0; skip--)
    gin_cards_pop (&rest);

  const GinCard card = gin_cards_first (rest);

  *cards = gin_cards_without (*cards, card);

  return card;
}

/* The next seat's hand follows the clues, and all else is shuffled. */
static void
imagine (GinPosition *position, const GinView *view, GinHandSampler *sampler, uint64_t *random)
{
  const GinTable *table = &view->table;
  GinMatch *match = &position->match;

  *match = (GinMatch){ *table, .face_down = GIN_NO_CARD };
  match->hands[view->seat] = view->hand;
  match->hands[gin_view_opponent (view)] = gin_hand_sampler_next (sampler);

  GinCards unplaced = gin_view_unseen (view) & ~match->hands[gin_view_opponent (view)];

  for (GinSeat seat = 0; seat < table->rules.players; seat++)
    {
      match->hands[seat] |= table->picked_up[seat];
      while (gin_cards_count (match->hands[seat]) < table->hand_sizes[seat])
        match->hands[seat] |= gin_cards_of (pop_any (&unplaced, random));
      position->views[seat] = *view;
      position->views[seat].seat = seat;
      position->views[seat].hand = match->hands[seat];
    }
  for (int i = 0; i < table->stock_count; i++)
    match->stock[i] = pop_any (&unplaced, random);
}

/* The lead that the hand should bring the seat to move. It chooses by its own view, and only then
 * is the critic shown the other hands. */
static float
ask_critic (GinPosition *position)
{
  const GinView *view = gin_position_get_mover (position);
  GinEvaluation evaluation;
  GinRatedPlans rated;
  GinCritic critic;

  gin_evaluation_rate_view (&evaluation, view, &rated);

  const GinPlan *plan = &rated.plans.plans[rated.best];

  if (plan->kind == GIN_PLAN_FINISH)
    {
      gin_position_play_plan (position, plan);
      return gin_outcome_lead (&view->table, view->seat);
    }
  gin_critic_begin (&critic, &evaluation.networks->critic, &evaluation.opponent_features,
                    position->match.hands, NULL);

  return gin_plan_features_banked (view, plan)
         + GIN_WORTH_UNIT * gin_critic_weigh (&critic, plan)[GIN_OUTPUT_POINTS];
}

static float
play_on (GinPosition position, const GinMove *move)
{
  const GinTable *table = &position.match.table;
  const int end = table->discards + ROUNDS * gin_seats_count (table->playing);

  gin_position_play (&position, *move);
  while (!table->counted && (table->discards < end || table->to_move != move->seat))
    gin_position_play (&position,
                       gin_expert_best_quickly (gin_position_get_mover (&position), 0, 0));

  return table->counted ? gin_outcome_lead (table, move->seat) : ask_critic (&position);
}

/* Both moves meet the same cards, so most of the luck cancels out. */
static bool
beats (const GinView *view, GinHandSampler *sampler, const GinMove *best, const GinMove *other,
       GCancellable *cancellable)
{
  uint64_t random = view->hand;
  double sum = 0;
  double squares = 0;

  for (int deals = 1; deals <= MAX_DEALS && !g_cancellable_is_cancelled (cancellable); deals++)
    {
      GinPosition position;

      imagine (&position, view, sampler, &random);

      const double gain = play_on (position, best) - play_on (position, other);

      sum += gain;
      squares += gain * gain;
      if (deals % DEALS_A_LOOK != 0)
        continue;
      if (sum > BEYOND_DOUBT * sqrt (MAX (squares - sum * sum / deals, 0)))
        return true;
      if (sum <= 0)
        return false;
    }

  return false;
}

bool
gin_deep_search_confirms (const GinView *view, const GinMove *best, const GinMove *others,
                          int count, GCancellable *cancellable)
{
  GinEvaluation evaluation;
  GinHandSampler sampler;

  gin_evaluation_begin (&evaluation, gin_networks_for (view->table.rules.variant), view);
  gin_hand_sampler_init (&sampler, &evaluation.opponent_features, &evaluation.beliefs, ~view->hand);
  for (int i = 0; i < count; i++)
    if (!beats (view, &sampler, best, &others[i], cancellable))
      return false;

  return true;
}
