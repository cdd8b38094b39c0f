#include "train/gin-trainee.h"

#include "bot/gin-evaluation.h"
#include "bot/gin-plan-features.h"

#include <float.h>
#include <string.h>

enum
{
  CARDS_TO_READ = 6, /* examples for the reader at each move */
  WILD_ONE_IN = 40,  /* moves are made at random, so that the critic knows bad positions too */
};

/* Close plans are each tried at times: this many points of chance go into the choice. */
static const float WHIM = 1.0F;
/* How far the critic trusts what happened later over its own next guess (the lambda of TD). */
static const float TRUST = 0.6F;
/* Plans this many points behind the best count for half, since their exact worth matters less. */
static const float NEAR = 5;
/* Only differences between plans matter, but a slight pull stops their level from drifting. */
static const float ANCHOR = 0.03F;

/* The weight of each ending's own chance, beside that of the worth that they add up to. */
static const float ENDINGS = 0.4F;
/* The same for the plain points, which only the critic learns. */
static const float POINTS = 0.4F;
/* Until a rival has shown its habits, the chance of an undercut should assume that it plays well.
 * So knocks against the others count only this much towards that chance. */
static const float CARELESS = 0.15F;

/* What the critic says of a plan, or the rules if it ends the hand. */
typedef struct
{
  float worth;
  float endings[GIN_OUTPUT_UNDERCUT]; /* the chances of those after GIN_OUTPUT_REST */
  float points;
} Verdict;

typedef struct
{
  GinInputs inputs;
  GinActivity activity;
  float worth; /* says the player */
  Verdict verdict;
} Example;

typedef struct
{
  GinInputs inputs; /* the critic's; none if the hand ended */
  float banked;
  Verdict verdict;
  Verdict best_verdict; /* on the plan that the trainee rated highest */
  bool wild;
} Choice;

GinTrainee *
gin_trainee_new (const GinNetworks *networks, bool trains_only_critic, uint64_t seed)
{
  GinTrainee *trainee = g_aligned_alloc0 (1, sizeof (GinTrainee), _Alignof(GinTrainee));

  trainee->random = seed;
  trainee->trains_only_critic = trains_only_critic;
  if (networks != NULL)
    trainee->networks = *networks;
  gin_optimizer_init (&trainee->reader, &trainee->networks.reader, GIN_BLOCK_UNITS,
                      &trainee->random);
  gin_optimizer_init (&trainee->player, &trainee->networks.player,
                      trains_only_critic ? 0 : GIN_WIDE_UNITS, &trainee->random);
  gin_optimizer_init (&trainee->critic, &trainee->networks.critic, GIN_WIDE_UNITS,
                      &trainee->random);
  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    trainee->choices[seat] = g_array_new (FALSE, FALSE, sizeof (Choice));
  return trainee;
}

void
gin_trainee_free (GinTrainee *trainee)
{
  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    g_array_unref (trainee->choices[seat]);
  g_aligned_free (trainee);
}

static GinCard
any_of (GinCards cards, uint64_t *random)
{
  for (int skip = gin_random_below (random, gin_cards_count (cards)); skip > 0; skip--)
    gin_cards_pop (&cards);
  return gin_cards_first (cards);
}

static void
teach_reader (GinTrainee *trainee, const GinCritic *critic)
{
  const GinOpponentFeatures *opponent_features = critic->opponent_features;

  for (int i = 0; i < CARDS_TO_READ; i++)
    {
      const GinCard card = any_of (gin_card_beliefs_scope (opponent_features), &trainee->random);
      const float *truth = critic->truth.chances[card];
      const int first =
          gin_cards_has (opponent_features->unseen, card) ? GIN_BELIEF_HELD : GIN_BELIEF_USED;
      const int last = truth[GIN_BELIEF_HELD] > 0 ? GIN_BELIEF_IDLE : GIN_BELIEF_FITS;
      float errors[GIN_OUTPUTS] = { 0 };
      GinInputs inputs;
      GinActivity activity;

      gin_inputs_rewind (&inputs, 0, 0);
      gin_opponent_features_describe_rival (opponent_features, &inputs);
      gin_opponent_features_describe_card (opponent_features, card, &inputs);
      gin_network_run (&trainee->networks.reader, &inputs, &activity);
      for (int read = first; read <= last; read++)
        errors[read] = gin_network_chance (activity.outputs[read]) - truth[read];
      gin_optimizer_correct (&trainee->reader, &inputs, &activity, errors);
    }
}

static Verdict
verdict_on_hand (const GinTrainingHand *training_hand, const GinTable *before,
                 const GinTable *after, GinSeat seat)
{
  const GinResult *result = &after->result;
  const bool plain = result->outcome == GIN_OUTCOME_KNOCK;
  Verdict verdict = { gin_point_values_worth (training_hand->stakes, before, after, seat) };

  verdict.points = gin_outcome_lead (after, seat);
  if (result->winner == seat)
    verdict.endings[plain ? GIN_OUTPUT_PLAIN_WIN : GIN_OUTPUT_BONUS_WIN] = 1;
  else if (result->winner != GIN_NO_SEAT)
    verdict.endings[plain ? GIN_OUTPUT_PLAIN_LOSS : GIN_OUTPUT_BONUS_LOSS] = 1;
  return verdict;
}

/* Adds @share of the amount by which @a exceeds @b. */
static void
add_difference (Verdict *sum, float share, const Verdict *a, const Verdict *b)
{
  sum->worth += share * (a->worth - b->worth);
  sum->points += share * (a->points - b->points);
  for (int i = GIN_OUTPUT_BONUS_WIN; i < GIN_OUTPUT_UNDERCUT; i++)
    sum->endings[i] += share * (a->endings[i] - b->endings[i]);
}

static Verdict
verdict_of (const GinOutcomeValues *outcome_values, float banked, const GinActivity *activity)
{
  Verdict verdict = { banked + gin_outcome_values_sum (outcome_values, activity->outputs) };

  memcpy (verdict.endings, activity->outputs, sizeof verdict.endings);
  verdict.points = banked + GIN_WORTH_UNIT * activity->outputs[GIN_OUTPUT_POINTS];
  return verdict;
}

/* The outputs' shares in a verdict that is too high by @excess. */
static void
blame (const GinOutcomeValues *outcome_values, const Verdict *excess, float weight,
       float errors[GIN_OUTPUTS])
{
  const float error = weight * excess->worth / GIN_WORTH_UNIT;

  errors[GIN_OUTPUT_REST] = error;
  for (int i = GIN_OUTPUT_BONUS_WIN;
       i < GIN_OUTPUT_UNDERCUT && outcome_values->points[GIN_OUTPUT_BONUS_WIN] > 0; i++)
    errors[i] =
        error * outcome_values->points[i] / GIN_WORTH_UNIT + ENDINGS * weight * excess->endings[i];
}

static void
play_to_the_end (const GinTrainingHand *training_hand, const GinView *view, const GinPlan *plan,
                 Example *example)
{
  GinMatch match = training_hand->match;
  GinView own = *view;

  while (match.table.to_move == view->seat)
    {
      GinStep step = { .type = GIN_STEP_MOVE, .move = gin_plan_next_move (plan, &own) };
      GinEvents events;

      if (gin_match_apply (&match, &step, &events) != GIN_ALLOWED)
        g_error ("A plan led to an illegal move");
      if (match.table.to_move == view->seat)
        gin_view_observe (&own, &events);
    }
  example->verdict = verdict_on_hand (training_hand, &view->table, &match.table, view->seat);
}

static void
ask_critic (const GinTrainingHand *training_hand, const GinEvaluation *evaluation,
            GinCritic *critic, const GinPlan *plan, Example *example)
{
  const GinView *view = evaluation->opponent_features.view;

  if (plan->kind == GIN_PLAN_FINISH)
    {
      play_to_the_end (training_hand, view, plan, example);
      return;
    }
  gin_critic_weigh (critic, plan);
  example->verdict = verdict_of (&evaluation->outcome_values, gin_plan_features_banked (view, plan),
                                 &critic->runs.activity);
}

static float
weight_of (const Example *example, const Example *best)
{
  const float gap = (best->worth - example->worth) / NEAR;

  return 0.1F + 0.9F / (1 + gap * gap);
}

static Verdict
excess_of (const Example *example)
{
  Verdict own = { example->worth };
  Verdict excess = { 0 };

  memcpy (own.endings, example->activity.outputs, sizeof own.endings);
  add_difference (&excess, 1, &own, &example->verdict);
  return excess;
}

/* Every plan is judged against the same hidden cards, so most of their luck cancels out. */
static void
teach_player (GinTrainee *trainee, const GinOutcomeValues *outcome_values, const GinPlans *plans,
              const Example *examples, const Example *best, float care)
{
  static const Verdict nothing;
  Verdict shared = { 0 };
  float weights = 0;

  for (int i = 0; i < plans->count; i++)
    {
      const Verdict excess = excess_of (&examples[i]);

      add_difference (&shared, weight_of (&examples[i], best), &excess, &nothing);
      weights += weight_of (&examples[i], best);
    }
  for (int i = 0; i < plans->count; i++)
    {
      const Example *example = &examples[i];
      Verdict excess = excess_of (example);
      float errors[GIN_OUTPUTS] = { 0 };

      add_difference (&excess, (1 - ANCHOR) / weights, &nothing, &shared);
      blame (outcome_values, &excess, weight_of (example, best), errors);
      if (plans->plans[i].kind == GIN_PLAN_FINISH && plans->plans[i].loose)
        errors[GIN_OUTPUT_UNDERCUT] =
            care
            * (gin_network_chance (example->activity.outputs[GIN_OUTPUT_UNDERCUT])
               - example->verdict.endings[GIN_OUTPUT_BONUS_LOSS]);
      gin_optimizer_correct (&trainee->player, &example->inputs, &example->activity, errors);
    }
}

/* A review has to price moves that the expert would never weigh. */
static void
add_odd_discard (GinTrainee *trainee, const GinView *view, GinPlans *plans)
{
  const GinCards allowed = gin_view_discardable (view);

  if (allowed && plans->count < GIN_MAX_PLANS && gin_random_one_in (&trainee->random, 4))
    {
      const GinMove move =
          gin_move (GIN_MOVE_DISCARD, view->seat, any_of (allowed, &trainee->random));

      plans->plans[plans->count++] = gin_plan_of_move (view, &move);
    }
}

static int
pick (const GinEvaluation *evaluation, const GinPlans *plans, const Example *examples, float whim,
      float patience, uint64_t *random)
{
  float best = -FLT_MAX;
  int choice = 0;

  for (int i = 0; i < plans->count; i++)
    {
      const float worth = examples[i].worth + whim * (float) gin_random_below (random, 1000) / 1000
                          - (plans->plans[i].laid && plans->plans[i].kept ? patience : 0);

      if (gin_evaluation_is_sure (evaluation, &plans->plans[i]))
        return i;
      if (worth > best)
        {
          best = worth;
          choice = i;
        }
    }
  return choice;
}

GinMove
gin_trainee_choose (GinTrainee *trainee, const GinTrainingHand *training_hand, const GinView *view)
{
  static Example examples[GIN_MAX_PLANS];
  GinEvaluation evaluation;
  GinCritic critic;
  GinPlans plans;
  float style[GIN_STYLE_INPUTS];

  gin_evaluation_begin (&evaluation, &trainee->networks, view);
  gin_sparring_partner_describe (&training_hand->sparring, &view->table, style);
  gin_critic_begin (&critic, &trainee->networks.critic, &evaluation.opponent_features,
                    training_hand->match.hands, training_hand->hides_style ? NULL : style);
  gin_plans_find (&plans, view);
  add_odd_discard (trainee, view, &plans);
  for (int i = 0; i < plans.count; i++)
    {
      examples[i].worth = gin_evaluation_weigh (&evaluation, &plans.plans[i]);
      examples[i].inputs = evaluation.runs.inputs;
      examples[i].activity = evaluation.runs.activity;
    }

  const bool wild = gin_random_one_in (&trainee->random, WILD_ONE_IN);
  const int best = pick (&evaluation, &plans, examples, 0, 0, &trainee->random);
  const int made =
      wild ? gin_random_below (&trainee->random, plans.count)
           : pick (&evaluation, &plans, examples, WHIM, training_hand->patience, &trainee->random);
  const GinPlan *plan = &plans.plans[made];

  /* The plan that is made comes last, so that the critic is left with its inputs. */
  for (int i = 0; i < plans.count; i++)
    if (i != made && (i == best || !trainee->trains_only_critic))
      ask_critic (training_hand, &evaluation, &critic, &plans.plans[i], &examples[i]);
  ask_critic (training_hand, &evaluation, &critic, plan, &examples[made]);

  Choice choice = { .banked = gin_plan_features_banked (view, plan),
                    .verdict = examples[made].verdict,
                    .best_verdict = examples[best].verdict,
                    .wild = wild && made != best };

  if (plan->kind != GIN_PLAN_FINISH)
    choice.inputs = critic.runs.inputs;
  g_array_append_val (trainee->choices[view->seat], choice);
  if (trainee->trains_only_critic)
    return gin_plan_next_move (plan, view);
  teach_reader (trainee, &critic);
  teach_player (trainee, &evaluation.outcome_values, &plans, examples, &examples[best],
                gin_sparring_partner_is_careful (&training_hand->sparring) ? 1 : CARELESS);
  return gin_plan_next_move (plan, view);
}

static void
teach_critic (GinTrainee *trainee, const GinOutcomeValues *outcome_values, const Choice *choice,
              const Verdict *later)
{
  GinActivity activity;
  Verdict excess = { 0 };
  float errors[GIN_OUTPUTS] = { 0 };

  gin_network_run (&trainee->networks.critic, &choice->inputs, &activity);

  const Verdict said = verdict_of (outcome_values, choice->banked, &activity);

  add_difference (&excess, 1, &said, later);
  blame (outcome_values, &excess, 1, errors);
  errors[GIN_OUTPUT_POINTS] = POINTS * excess.points / GIN_WORTH_UNIT;
  gin_optimizer_correct (&trainee->critic, &choice->inputs, &activity, errors);
}

void
gin_trainee_end_hand (GinTrainee *trainee, const GinTrainingHand *training_hand,
                      const GinTable *dealt, GinSeat seat)
{
  const GinOutcomeValues outcome_values = gin_outcome_values_find (dealt, seat);
  GArray *choices = trainee->choices[seat];
  Verdict later = verdict_on_hand (training_hand, dealt, &training_hand->match.table, seat);

  for (guint i = choices->len; i-- > 0;)
    {
      const Choice *choice = &g_array_index (choices, Choice, i);
      Verdict earlier = choice->best_verdict;

      if (choice->inputs.count > 0)
        teach_critic (trainee, &outcome_values, choice, &later);
      add_difference (&earlier, choice->wild ? 0 : TRUST, &later, &choice->verdict);
      later = earlier;
    }
  g_array_set_size (choices, 0);
}

void
gin_trainee_step (GinTrainee *trainee, float rate)
{
  gin_optimizer_step (&trainee->reader, rate);
  gin_optimizer_step (&trainee->player, rate);
  gin_optimizer_step (&trainee->critic, rate);
}
