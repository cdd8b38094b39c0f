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

float
gin_evaluation_weigh (GinEvaluation *evaluation, const GinPlan *plan)
{
  gin_inputs_rewind (&evaluation->inputs, evaluation->table_width, evaluation->table_sums.count);
  gin_plan_features_describe_plan (&evaluation->opponent_features, &evaluation->beliefs, plan,
                                   &evaluation->inputs);
  gin_network_run_rest (&evaluation->networks->player, &evaluation->table_sums, &evaluation->inputs,
                        &evaluation->activity);
  return gin_plan_features_banked (evaluation->opponent_features.view, plan)
         + gin_outcome_values_sum (&evaluation->outcome_values, evaluation->activity.outputs);
}

bool
gin_evaluation_is_sure (const GinEvaluation *evaluation, const GinPlan *plan)
{
  return plan->kind == GIN_PLAN_FINISH && plan->loose == 0
         && !evaluation->opponent_features.view->table.rules.variant->scores_melds;
}
