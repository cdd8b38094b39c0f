#include "bot/gin-evaluation.h"

#include "bot/gin-plan-features.h"

void
gin_evaluation_begin (GinEvaluation *evaluation, const GinNetworks *networks, const GinView *view)
{
  evaluation->networks = networks;
  evaluation->outcome_values = gin_outcome_values_find (&view->table, view->seat);
  gin_opponent_features_gather (&evaluation->opponent_features, view);
  gin_card_beliefs_make (&evaluation->beliefs, &networks->reader, &evaluation->opponent_features);
  gin_inputs_rewind (&evaluation->runs.inputs, 0, 0);
  gin_plan_features_describe_table (&evaluation->opponent_features, &evaluation->beliefs,
                                    &evaluation->runs.inputs);
  gin_runs_begin (&evaluation->runs, &networks->player);
}

/* The networks take the last discard to end the hand. Where it can be taken to knock, a card that
 * the rival could meld is likely to lose the hand, and a low one might. */
static float
risk_of_last_card (const GinEvaluation *evaluation, const GinPlan *plan)
{
  const GinTable *table = &evaluation->opponent_features.view->table;

  if (plan->kind != GIN_PLAN_DISCARD || !gin_table_is_before_last_card (table))
    return 0;

  return GIN_WORTH_UNIT * evaluation->beliefs.chances[plan->discard][GIN_BELIEF_USED]
         + (float) (GIN_TEN - gin_rules_value (&table->rules, gin_cards_of (plan->discard)))
               / GIN_TEN;
}

float
gin_evaluation_weigh (GinEvaluation *evaluation, const GinPlan *plan)
{
  gin_plan_features_describe_plan (&evaluation->opponent_features, &evaluation->beliefs, plan,
                                   gin_runs_next (&evaluation->runs));

  return gin_plan_features_banked (evaluation->opponent_features.view, plan)
         + gin_outcome_values_sum (&evaluation->outcome_values, gin_runs_finish (&evaluation->runs))
         - risk_of_last_card (evaluation, plan);
}

bool
gin_evaluation_is_sure (const GinEvaluation *evaluation, const GinPlan *plan)
{
  return plan->kind == GIN_PLAN_FINISH && plan->loose == 0
         && !evaluation->opponent_features.view->table.rules.variant->scores_melds;
}

void
gin_evaluation_rate_plans (GinEvaluation *evaluation, GinRatedPlans *rated)
{
  gin_plans_find (&rated->plans, evaluation->opponent_features.view);
  rated->best = 0;
  rated->is_sure = false;
  for (int i = 0; i < rated->plans.count && !rated->is_sure; i++)
    {
      const GinPlan *plan = &rated->plans.plans[i];

      rated->worths[i] = gin_evaluation_weigh (evaluation, plan);
      rated->is_sure = gin_evaluation_is_sure (evaluation, plan);
      if (rated->is_sure || rated->worths[i] > rated->worths[rated->best])
        rated->best = i;
    }
}

void
gin_evaluation_rate_view (GinEvaluation *evaluation, const GinView *view, GinRatedPlans *rated)
{
  gin_evaluation_begin (evaluation, gin_networks_for (view->table.rules.variant), view);
  gin_evaluation_rate_plans (evaluation, rated);
}
