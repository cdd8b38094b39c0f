#include "bot/gin-odds.h"

#include "bot/gin-evaluation.h"
#include "bot/gin-hint.h"
#include "bot/gin-odds-private.h"

#include <math.h>

static const float NEARLY_CERTAIN = 0.999F;

static float
guess_use (const GinOpponentFeatures *opponent_features, GinCard card)
{
  GinInputs inputs = { 0 };
  GinActivity activity;

  gin_opponent_features_describe_rival (opponent_features, &inputs);
  gin_opponent_features_describe_card (opponent_features, card, &inputs);
  gin_network_run (&gin_networks_for (opponent_features->view->table.rules.variant)->reader,
                   &inputs, &activity);
  return activity.outputs[GIN_BELIEF_USED];
}

static float
guess_undercut (const GinView *view, GinCard card)
{
  const GinMove knock = gin_move (GIN_MOVE_KNOCK, view->seat, card);
  const GinPlan plan = gin_plan_of_move (view, &knock);
  GinEvaluation evaluation;

  gin_evaluation_begin (&evaluation, gin_networks_for (view->table.rules.variant), view);
  gin_evaluation_weigh (&evaluation, &plan);
  return evaluation.runs.activity.outputs[GIN_OUTPUT_UNDERCUT];
}

/* Whole counts, since a habit that has never shown in many hands tells as much as one that has. */
static void
describe_play_style (const GinPlayStyle *play_style, GinInputs *inputs)
{
  gin_inputs_add_scale (inputs, sqrtf ((float) play_style->shown), 5);
  gin_inputs_add_choice (inputs, play_style->late_knocks, 3);
  gin_inputs_add_choice (inputs, play_style->idle_takes, 3);
  gin_inputs_add_choice (inputs, play_style->bursts, 3);
}

/* A rate that keeps near the @usual one until there have been a few chances. */
static float
find_rate (int times, int chances, float usual)
{
  return ((float) times + 3 * usual) / (float) (chances + 3);
}

/* These tell something from the first hand on, and a strong rival also shows in the score. */
static void
describe_moves (const GinView *view, GinSeat rival, GinInputs *inputs)
{
  const GinPlayStyle *style = &view->play_style[rival];
  const int *totals = view->table.score.totals;

  gin_inputs_add_scale (inputs, sqrtf ((float) style->turns) / 2, 5);
  gin_inputs_add_scale (inputs, 10 * find_rate (style->takes, style->turns, 0.3F), 7);
  gin_inputs_add_scale (inputs, find_rate (style->cards_taken, style->takes, 3) - 1, 6);
  gin_inputs_add_scale (inputs, 8 * find_rate (style->matching_discards, style->turns, 0.5F) - 1,
                        7);
  gin_inputs_add_scale (inputs, 1.5F * (find_rate (style->points_thrown, style->turns, 7) - 5), 7);
  gin_inputs_add_scale (
      inputs, 3 + (float) (totals[rival] - totals[view->seat]) / (float) (25 * (style->shown + 1)),
      7);
}

float
gin_odds_guess (const GinView *view, GinRival rival, GinOddsKind kind, GinCard card,
                GinInputs *inputs)
{
  GinOpponentFeatures opponent_features;

  gin_opponent_features_gather (&opponent_features, view);

  const float guess =
      kind == GIN_ODDS_USE ? guess_use (&opponent_features, card) : guess_undercut (view, card);

  gin_inputs_rewind (inputs, 0, 0);
  gin_opponent_features_describe_rival (&opponent_features, inputs);
  gin_inputs_add_choice (inputs, (int) kind, GIN_N_ODDS);
  gin_inputs_add_scale (inputs, guess + 4, 8);
  gin_inputs_add_scale (inputs, sqrtf ((float) view->table.stock_count), 7);
  gin_inputs_add_flag (inputs, view->table.rules.variant->upcard_sets_rule);
  gin_inputs_add_flag (inputs, view->table.doubled);
  describe_play_style (&view->play_style[opponent_features.rival], inputs);
  gin_inputs_add_choice (inputs, rival.is_bot ? (int) rival.level : GIN_N_LEVELS, GIN_N_LEVELS + 1);
  gin_inputs_add_scale (inputs, (float) view->table.knock_limit / 2, 6);
  gin_inputs_add_scale (inputs,
                        kind == GIN_ODDS_USE
                            ? 0
                            : (float) gin_view_deadwood (view, gin_cards_without (view->hand, card))
                                  / 2,
                        6);
  gin_inputs_add_choice (inputs, view->play_style[opponent_features.rival].waits, 3);
  gin_inputs_add_choice (inputs, view->play_style[opponent_features.rival].high_holds, 3);
  describe_moves (view, opponent_features.rival, inputs);

  return guess;
}

/* The expert's networks learn from the expert's own games against all comers. The corrector has
 * learnt how far they are out in the games of a lesser player, and for this rival.
 */
static float
find_chance (const GinView *view, GinRival rival, GinOddsKind kind, GinCard card)
{
  GinInputs inputs;
  GinActivity activity;
  const float guess = gin_odds_guess (view, rival, kind, card, &inputs);

  gin_network_run (&gin_networks_for (view->table.rules.variant)->corrector, &inputs, &activity);

  const float chance = gin_network_chance (guess + activity.outputs[kind]);

  return CLAMP (chance, 1 - NEARLY_CERTAIN, NEARLY_CERTAIN);
}

float
gin_odds_use (const GinView *view, GinRival rival, GinCard card)
{
  const GinCertainty used = gin_hint_is_used (view, card);

  if (used == GIN_SOMETIMES && gin_card_is_joker (card))
    return NEARLY_CERTAIN;

  return used == GIN_SOMETIMES ? find_chance (view, rival, GIN_ODDS_USE, card)
                               : (float) (used == GIN_ALWAYS);
}

float
gin_odds_undercut (const GinView *view, GinRival rival, GinCard card)
{
  const GinCertainty undercut = gin_hint_is_undercut (view, card);

  return undercut == GIN_SOMETIMES ? find_chance (view, rival, GIN_ODDS_UNDERCUT, card)
                                   : (float) (undercut == GIN_ALWAYS);
}

GinRival
gin_rival_for_level (const char *name)
{
  const GinLevel level = gin_level_find (name);

  return level < GIN_N_LEVELS ? (GinRival){ true, level } : (GinRival){ 0 };
}

bool
gin_odds_are_calibrated (const GinRules *rules)
{
  return !gin_rules_differ_in (rules, GIN_OPTION_CHANGES_PLAY);
}
