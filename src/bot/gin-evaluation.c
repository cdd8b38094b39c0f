#include "bot/gin-evaluation.h"

#include "bot/gin-plan-features.h"

void
gin_evaluation_begin (GinEvaluation *evaluation, const GinNetworks *networks, const GinView *view)
{
  evaluation->networks = networks;
  evaluation->outcome_values = gin_outcome_values_find (&view->table, view->seat);
  gin_opponent_features_gather (&evaluation->opponent_features, view);
  gin_card_beliefs_make (&evaluation->beliefs, &networks->reader, &evaluation->opponent_features);
  gin_inputs_rewind (&evaluation->inputs, 0, 0);
  gin_plan_features_describe_table (&evaluation->opponent_features, &evaluation->beliefs,
                                    &evaluation->inputs);
  evaluation->table_width = evaluation->inputs.width;
  gin_network_sum_shared (&networks->player, &evaluation->inputs, &evaluation->table_sums);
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
  gin_inputs_rewind (&evaluation->inputs, evaluation->table_width, evaluation->table_sums.count);
  gin_plan_features_describe_plan (&evaluation->opponent_features, &evaluation->beliefs, plan,
                                   &evaluation->inputs);
  gin_network_run_rest (&evaluation->networks->player, &evaluation->table_sums, &evaluation->inputs,
                        &evaluation->activity);
  return gin_plan_features_banked (evaluation->opponent_features.view, plan)
         + gin_outcome_values_sum (&evaluation->outcome_values, evaluation->activity.outputs)
         - risk_of_last_card (evaluation, plan);
}

bool
gin_evaluation_is_sure (const GinEvaluation *evaluation, const GinPlan *plan)
{
  return plan->kind == GIN_PLAN_FINISH && plan->loose == 0
         && !evaluation->opponent_features.view->table.rules.variant->scores_melds;
}
