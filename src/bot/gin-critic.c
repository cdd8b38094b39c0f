#include "bot/gin-critic.h"

#include "bot/gin-hand-features.h"
#include "bot/gin-plan-features.h"
#include "bot/gin-policy.h"
#include "engine/gin-solver.h"

#include <math.h>

/* The reading of @scope by a seat that sees @hand. */
static void
read_truth (GinCardBeliefs *beliefs, const GinOpponentFeatures *opponent_features, GinCards hand,
            GinCards unseen, GinCards scope)
{
  const GinCards loose = gin_opponent_features_loose (opponent_features, hand);

  *beliefs = (GinCardBeliefs){ unseen, gin_policy_aces (opponent_features->view) };
  while (scope)
    {
      const GinCard card = gin_cards_pop (&scope);
      const GinCards self = gin_cards_of (card);
      const GinCards outside = self & ~hand;
      float *chances = beliefs->chances[card];

      chances[GIN_BELIEF_HELD] = (float) !outside;
      chances[GIN_BELIEF_IDLE] = (float) gin_cards_has (loose, card);
      chances[GIN_BELIEF_USED] =
          (float) ((gin_openings_playable (&opponent_features->openings, hand | self) & outside)
                   != 0);
      chances[GIN_BELIEF_FITS] =
          (float) ((gin_openings_playable (&opponent_features->openings, (hand & ~loose) | self)
                    & outside)
                   != 0);
    }
  gin_card_beliefs_finish (beliefs);
}

static void
describe_other_seats (const GinCritic *critic, GinInputs *inputs)
{
  const GinOpponentFeatures *opponent_features = critic->opponent_features;
  const GinTable *table = &opponent_features->view->table;
  int nearest = GIN_TEN;
  int held = 0;

  for (GinSeat seat = 0; seat < table->rules.players; seat++)
    if (seat != opponent_features->view->seat && seat != opponent_features->rival)
      {
        const GinCards hand = critic->hands[seat];
        const int distance =
            gin_cards_count (gin_opponent_features_loose (opponent_features, hand));

        nearest = MIN (nearest, distance);
        held += gin_cards_value (hand);
      }
  gin_inputs_add_choice (inputs, nearest - 1, 7);
  gin_inputs_add_share (inputs, held, 50);
}

void
gin_critic_begin (GinCritic *critic, const GinNetwork *network,
                  const GinOpponentFeatures *opponent_features, const GinCards hands[GIN_MAX_SEATS],
                  const float style[GIN_STYLE_INPUTS])
{
  static const float untold[GIN_STYLE_INPUTS];
  const GinView *view = opponent_features->view;
  const GinCards theirs = hands[opponent_features->rival];
  const GinCards hidden_from_them = (opponent_features->unseen | view->hand) & ~theirs;

  critic->opponent_features = opponent_features;
  critic->hands = hands;
  read_truth (&critic->truth, opponent_features, theirs, opponent_features->unseen,
              gin_card_beliefs_scope (opponent_features));
  read_truth (&critic->rivals_truth, opponent_features, view->hand, hidden_from_them,
              hidden_from_them | theirs);

  gin_inputs_rewind (&critic->runs.inputs, 0, 0);
  gin_plan_features_describe_table (opponent_features, &critic->truth, &critic->runs.inputs);
  gin_inputs_add_all (&critic->runs.inputs, style != NULL ? style : untold, GIN_STYLE_INPUTS);
  if (view->table.rules.variant->open_melds)
    describe_other_seats (critic, &critic->runs.inputs);
  gin_runs_begin (&critic->runs, network);
}

/* The rival's hand once it has taken a discard that it can meld, and thrown another. */
static void
describe_gin_rival (GinCritic *critic, const GinPlan *plan)
{
  const GinView *view = critic->opponent_features->view;
  const GinCards theirs = critic->hands[critic->opponent_features->rival];
  const GinAces aces = gin_policy_aces (view);
  const GinCards offered = theirs | gin_cards_of (plan->discard);
  const bool takes =
      offered != theirs && !gin_cards_has (gin_solver_loose (aces, offered), plan->discard);
  const GinCards hand =
      takes ? gin_cards_without (offered, gin_view_best_discard (view, offered, theirs)) : theirs;
  const GinCards loose = gin_solver_loose (aces, hand);
  const GinCards layoffs = plan->loose & gin_policy_melding_cards (aces, hand & ~loose);
  const int margin = gin_cards_cost (aces, loose) - gin_cards_cost (aces, plan->loose & ~layoffs);

  gin_inputs_add_flag (&critic->runs.inputs, takes);
  gin_inputs_add_scale (&critic->runs.inputs,
                        3 + copysignf (sqrtf (fabsf ((float) margin + 0.5F)), (float) margin), 7);
  gin_hand_features_describe_gin (hand, loose, view->table.knock_limit, &critic->rivals_truth,
                                  &critic->runs.inputs);
}

/* The rival's hand with whatever it could use from the pile. */
static void
describe_rummy_rival (GinCritic *critic, const GinPlan *plan)
{
  const GinTable *table = &critic->opponent_features->view->table;
  const GinCards theirs = critic->hands[critic->opponent_features->rival];
  const GinOpenings openings =
      gin_plan_features_openings (&critic->opponent_features->openings, plan->laid);
  const GinCards pile =
      gin_cards_of (plan->discard)
      | (table->rules.variant->spread_pile ? gin_table_pile_cards (table) & ~plan->taken : 0);
  const GinCards playable = gin_openings_playable (&openings, theirs | pile);
  const GinOpenings with_held = gin_plan_features_openings (&openings, playable);

  gin_inputs_add_flag (&critic->runs.inputs, (playable & pile) != 0);
  gin_hand_features_describe_rummy (&table->rules, &with_held, theirs | playable,
                                    theirs & ~playable, 0, &critic->rivals_truth,
                                    &critic->runs.inputs);
}

const GinInputs *
gin_critic_describe (GinCritic *critic, const GinPlan *plan)
{
  gin_plan_features_describe_plan (critic->opponent_features, &critic->truth, plan,
                                   gin_runs_next (&critic->runs));
  if (critic->opponent_features->view->table.rules.variant->open_melds)
    describe_rummy_rival (critic, plan);
  else
    describe_gin_rival (critic, plan);

  return &critic->runs.inputs;
}

const float *
gin_critic_weigh (GinCritic *critic, const GinPlan *plan)
{
  gin_critic_describe (critic, plan);

  return gin_runs_finish (&critic->runs);
}
