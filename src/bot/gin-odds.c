#include "bot/gin-odds.h"

#include "bot/gin-hint.h"
#include "bot/gin-odds-private.h"
#include "bot/gin-thought.h"
#include "engine/gin-solver.h"

#include <math.h>

static int
deadwood_after (const GinView *view, GinCard discard)
{
  return gin_solver_deadwood (gin_cards_without (view->hand, discard));
}

static float
guess_use (const GinClues *clues, GinCard card)
{
  GinInputs inputs = { 0 };
  GinActivity activity;

  gin_clues_describe_rival (clues, &inputs);
  gin_clues_describe_card (clues, card, &inputs);
  gin_network_run (&gin_brain_for (clues->view->table.rules.variant)->reader, &inputs, &activity);
  return activity.outputs[GIN_READ_USED];
}

static float
guess_undercut (const GinView *view, GinCard card)
{
  const GinMove knock = gin_move (GIN_MOVE_KNOCK, view->seat, card);
  const GinPlan plan = gin_plan_of_move (view, &knock);
  GinThought thought;

  gin_thought_begin (&thought, gin_brain_for (view->table.rules.variant), view);
  gin_thought_weigh (&thought, &plan);
  return thought.activity.outputs[GIN_SAY_UNDERCUT];
}

/* Whole counts, since a habit that has never shown in many hands tells as much as one that has. */
static void
describe_habits (const GinHabits *habits, GinInputs *inputs)
{
  gin_inputs_add_scale (inputs, sqrtf ((float) habits->shown), 5);
  gin_inputs_add_choice (inputs, habits->late_knocks, 3);
  gin_inputs_add_choice (inputs, habits->idle_takes, 3);
  gin_inputs_add_choice (inputs, habits->bursts, 3);
}

float
gin_odds_guess (const GinView *view, GinRival rival, GinOddsKind kind, GinCard card,
                GinInputs *inputs)
{
  GinClues clues;

  gin_clues_gather (&clues, view);

  const float guess = kind == GIN_ODDS_USE ? guess_use (&clues, card) : guess_undercut (view, card);

  gin_inputs_rewind (inputs, 0, 0);
  gin_clues_describe_rival (&clues, inputs);
  gin_inputs_add_choice (inputs, (int) kind, GIN_N_ODDS);
  gin_inputs_add_scale (inputs, guess + 4, 8);
  gin_inputs_add_scale (inputs, sqrtf ((float) view->table.stock_count), 7);
  gin_inputs_add_flag (inputs, view->table.rules.variant->upcard_sets_rule);
  gin_inputs_add_flag (inputs, view->table.doubled);
  describe_habits (&view->habits[clues.rival], inputs);
  gin_inputs_add_choice (inputs, rival.is_bot ? (int) rival.level : GIN_N_LEVELS, GIN_N_LEVELS + 1);
  gin_inputs_add_scale (inputs, (float) view->table.knock_limit / 2, 6);
  gin_inputs_add_scale (inputs, kind == GIN_ODDS_USE ? 0 : (float) deadwood_after (view, card) / 2,
                        6);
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

  gin_network_run (&gin_brain_for (view->table.rules.variant)->corrector, &inputs, &activity);

  const float chance = gin_network_chance (guess + activity.outputs[kind]);

  return CLAMP (chance, 0.001F, 0.999F);
}

float
gin_odds_use (const GinView *view, GinRival rival, GinCard card)
{
  const GinCertainty used = gin_hint_is_used (view, card);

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
