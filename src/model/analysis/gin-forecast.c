#include "model/analysis/gin-forecast.h"

#include "bot/gin-critic.h"
#include "bot/gin-evaluation.h"

#include <float.h>
#include <math.h>

enum
{
  /* The places before this one are the critic's, and stay empty between hands. */
  FIRST_OWN_INPUT = 360,
  /* More than any plan is worth, so that a tendency decides before the worth does. */
  TENDENCY_POINTS = 1000
};

static void
describe_match (const GinTable *table, GinSeat seat, const GinTendencies tendencies[GIN_MAX_SEATS],
                GinInputs *inputs)
{
  const GinVariant *variant = table->rules.variant;
  const float fifth = (float) variant->target / 5;

  g_assert (inputs->width <= FIRST_OWN_INPUT);
  inputs->width = FIRST_OWN_INPUT;
  gin_tendencies_describe (&tendencies[seat], inputs);
  gin_tendencies_describe (&tendencies[gin_table_seat_after (table, seat)], inputs);
  gin_inputs_add_scale (inputs, (float) gin_outcome_values_needed (table, seat) / fifth, 7);
  gin_inputs_add_scale (inputs, (float) gin_outcome_values_rivals_need (table, seat) / fifth, 7);
  gin_inputs_add_choice (inputs, (int) variant->id, GIN_N_VARIANTS);
  gin_inputs_add_flag (inputs, table->rules.players > GIN_MIN_SEATS);
  gin_inputs_add_flag (inputs, table->counted);
}

/* Where only a hand's winner scores, the better player's luck mostly shortens the match. Where
 * everyone does, guessing at later hands adds more noise than it explains. */
bool
gin_forecast_spans_match (const GinRules *rules)
{
  return rules->players == GIN_MIN_SEATS && !rules->variant->scores_melds;
}

void
gin_forecast_describe_end (GinOutlook *outlook, const GinTable *table, GinSeat seat,
                           const GinTendencies tendencies[GIN_MAX_SEATS])
{
  outlook->is_open = true;
  outlook->banked = gin_outcome_lead (table, seat);
  gin_inputs_rewind (&outlook->inputs, 0, 0);
  if (gin_forecast_spans_match (&table->rules) && table->phase != GIN_PHASE_MATCH_OVER)
    describe_match (table, seat, tendencies, &outlook->inputs);
}

/* The best plan that does or does not end the hand, of those that suit the seat; or -1. */
static int
find_likely_plan (const GinRatedPlans *rated, const GinView *view, const GinTendencies *tendencies,
                  bool finishes)
{
  if (rated->is_sure)
    return finishes ? rated->best : -1;

  const bool lays = gin_tendencies_get (tendencies, GIN_TENDENCY_LAYING) > 0.5F;
  const GinCard discard = finishes ? GIN_NO_CARD : gin_tendencies_guess_discard (tendencies, view);
  float best = -FLT_MAX;
  int choice = -1;

  for (int i = 0; i < rated->plans.count; i++)
    {
      const GinPlan *plan = &rated->plans.plans[i];
      const int suited =
          (lays && plan->laid) + (discard != GIN_NO_CARD && plan->discard == discard);
      const float worth = rated->worths[i] + (float) (TENDENCY_POINTS * suited);

      if ((plan->kind == GIN_PLAN_FINISH) == finishes && worth > best)
        {
          best = worth;
          choice = i;
        }
    }

  return choice;
}

/* One take, above all from a spread pile, can outweigh the rest of the hand. */
static void
describe_next_take (GinPosition position, const GinPlan *plan,
                    const GinTendencies tendencies[GIN_MAX_SEATS], GinInputs *inputs)
{
  const GinTable *table = &position.match.table;
  GinCards taken = 0;
  GinCards laid = 0;
  GinCards loose = 0;

  if (plan->kind == GIN_PLAN_DISCARD)
    gin_position_play_plan (&position, plan);
  if (plan->kind == GIN_PLAN_DISCARD && !table->counted)
    {
      const GinView *view = gin_position_get_mover (&position);
      const GinMove move = gin_tendencies_guess_move (&tendencies[view->seat], view);

      taken = move.type == GIN_MOVE_TAKE ? gin_table_cards_moved (table, &move) : 0;

      const GinLayout layout = gin_view_arrange (view, view->hand | taken);

      laid = layout.cards & ~gin_layout_loose (&layout);
      loose = gin_layout_loose (&layout);
    }
  gin_inputs_add_flag (inputs, taken != 0);
  gin_inputs_add_scale (inputs, 1.5F * sqrtf ((float) gin_cards_count (taken)), 6);
  gin_inputs_add_scale (inputs, (float) gin_rules_value (&table->rules, laid) / 20, 7);
  gin_inputs_add_share (inputs, gin_rules_value (&table->rules, loose), 50);
  gin_inputs_add_choice (inputs, taken ? gin_cards_count (loose) : 4, 5);
}

/* The seat chooses by its own view, and only then is the network shown the other hands. */
void
gin_forecast_describe (GinForecast *forecast, const GinPosition *position,
                       const GinTendencies tendencies[GIN_MAX_SEATS])
{
  const GinView *view = gin_position_get_mover (position);
  GinEvaluation evaluation;
  GinRatedPlans rated;
  GinCritic critic;

  gin_evaluation_rate_view (&evaluation, view, &rated);

  const int onward = find_likely_plan (&rated, view, &tendencies[view->seat], false);
  const int finish = find_likely_plan (&rated, view, &tendencies[view->seat], true);

  forecast->playing_on.is_open = onward >= 0;
  forecast->finishing.is_open = false;
  forecast->finishing.banked = 0;
  if (finish >= 0)
    {
      GinPosition after = *position;

      gin_position_play_plan (&after, &rated.plans.plans[finish]);
      gin_forecast_describe_end (&forecast->finishing, &after.match.table, view->seat, tendencies);
    }
  if (onward < 0)
    return;

  GinInputs *inputs = &forecast->playing_on.inputs;
  const float margin = finish < 0 ? 0 : rated.worths[finish] - rated.worths[onward];

  gin_critic_begin (&critic, &evaluation.networks->critic, &evaluation.opponent_features,
                    position->match.hands, NULL);
  *inputs = *gin_critic_describe (&critic, &rated.plans.plans[onward]);
  forecast->playing_on.banked = gin_plan_features_banked (view, &rated.plans.plans[onward]);
  describe_match (&view->table, view->seat, tendencies, inputs);
  gin_inputs_add_flag (inputs, finish >= 0);
  gin_inputs_add_flag (inputs, margin > 0);
  gin_inputs_add (inputs, CLAMP (margin / 5, -2, 2));
  if (view->table.rules.variant->open_melds)
    describe_next_take (*position, &rated.plans.plans[onward], tendencies, inputs);
}

static float
weigh_outlook (const GinOutlook *outlook, const GinNetwork *forecaster, GinActivity *activity)
{
  gin_network_run (forecaster, &outlook->inputs, activity);

  return outlook->banked + GIN_WORTH_UNIT * activity->outputs[GIN_FORECAST_POINTS];
}

float
gin_forecast_weigh (const GinForecast *forecast, const GinNetwork *forecaster,
                    GinActivity *activity)
{
  float finishing = forecast->finishing.banked;

  if (forecast->finishing.is_open && forecast->finishing.inputs.count > 0)
    finishing = weigh_outlook (&forecast->finishing, forecaster, activity);
  if (!forecast->playing_on.is_open)
    return finishing;

  const float playing_on = weigh_outlook (&forecast->playing_on, forecaster, activity);
  const float chance =
      forecast->finishing.is_open ? gin_network_chance (activity->outputs[GIN_FORECAST_FINISH]) : 0;

  return playing_on + chance * (finishing - playing_on);
}

float
gin_forecast_points (const GinPosition *position, const GinTendencies tendencies[GIN_MAX_SEATS])
{
  GinForecast forecast;
  GinActivity activity;

  gin_forecast_describe (&forecast, position, tendencies);

  return gin_forecast_weigh (
      &forecast, &gin_networks_for (position->match.table.rules.variant)->forecaster, &activity);
}
