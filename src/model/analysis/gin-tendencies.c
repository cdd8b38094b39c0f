#include "model/analysis/gin-tendencies.h"

#include "bot/gin-bot.h"
#include "bot/gin-evaluation.h"
#include "bot/gin-expert.h"

static void
count (GinTendencies *tendencies, GinTendency tendency, bool was_done)
{
  tendencies->chances[tendency]++;
  tendencies->times[tendency] += was_done;
}

static GinCards
find_playable (const GinView *view, GinCards cards)
{
  return gin_planner_playable (&view->table.rules, &view->table.table_melds, cards);
}

static void
note_start_of_turn (GinTendencies *tendencies, const GinView *view, const GinMove *move)
{
  const GinCards pile = gin_table_reachable_cards (&view->table);

  if (gin_view_may (view, GIN_MOVE_TAKE) && (find_playable (view, view->hand | pile) & pile))
    count (tendencies, GIN_TENDENCY_TAKING, move->type == GIN_MOVE_TAKE);
}

/* GIN_NO_CARD if the level would go out with none. */
static GinCard
find_discard (GinLevel level, GinView view)
{
  GinMove move = gin_bot_choose (level, &view, 0);

  while (gin_move_lays_cards (move.type) && gin_move_cards_laid (&move) != view.hand)
    {
      view = gin_view_after (&view, &move);
      move = gin_bot_choose (level, &view, 0);
    }

  return gin_move_lays_cards (move.type) ? GIN_NO_CARD : move.card;
}

static bool
has_finish (const GinPlans *plans)
{
  for (int i = 0; i < plans->count; i++)
    if (plans->plans[i].kind == GIN_PLAN_FINISH)
      return true;

  return false;
}

static void
note_end_of_turn (GinTendencies *tendencies, const GinView *view, const GinMove *move)
{
  const GinTable *table = &view->table;
  GinEvaluation evaluation;
  GinRatedPlans rated;

  gin_evaluation_rate_view (&evaluation, view, &rated);
  if (rated.is_sure || rated.plans.count < 2)
    return;

  const GinPlan *best = &rated.plans.plans[rated.best];

  if (table->rules.variant->open_melds)
    {
      const bool holds_back = find_playable (view, view->hand) != 0;

      if (holds_back || table->laid_this_turn)
        count (tendencies, GIN_TENDENCY_LAYING, !holds_back);
    }
  else if (has_finish (&rated.plans))
    count (tendencies,
           best->kind == GIN_PLAN_FINISH ? GIN_TENDENCY_DUE_FINISH : GIN_TENDENCY_EARLY_FINISH,
           move->type == GIN_MOVE_KNOCK);
  if (move->type == GIN_MOVE_KNOCK || best->kind == GIN_PLAN_FINISH)
    return;

  count (tendencies, GIN_TENDENCY_EASY_DISCARD, move->card == find_discard (GIN_LEVEL_EASY, *view));
  count (tendencies, GIN_TENDENCY_MEDIUM_DISCARD,
         move->card == find_discard (GIN_LEVEL_MEDIUM, *view));
  count (tendencies, GIN_TENDENCY_EXPERT_DISCARD, move->card == best->discard);
}

void
gin_tendencies_note (GinTendencies *tendencies, const GinView *view, const GinMove *move)
{
  if (move->type == GIN_MOVE_DISCARD || move->type == GIN_MOVE_KNOCK)
    note_end_of_turn (tendencies, view, move);
  else if (move->type == GIN_MOVE_DRAW || move->type == GIN_MOVE_TAKE)
    note_start_of_turn (tendencies, view, move);
}

float
gin_tendencies_get (const GinTendencies *tendencies, GinTendency tendency)
{
  const int chances = tendencies->chances[tendency];

  return (float) (2 * tendencies->times[tendency] - chances) / (float) (chances + 1);
}

static GinLevel
find_nearest_level (const GinTendencies *tendencies)
{
  const int easy = tendencies->times[GIN_TENDENCY_EASY_DISCARD];
  const int medium = tendencies->times[GIN_TENDENCY_MEDIUM_DISCARD];

  if (MAX (easy, medium) <= tendencies->times[GIN_TENDENCY_EXPERT_DISCARD])
    return GIN_LEVEL_EXPERT;

  return easy > medium ? GIN_LEVEL_EASY : GIN_LEVEL_MEDIUM;
}

GinCard
gin_tendencies_guess_discard (const GinTendencies *tendencies, const GinView *view)
{
  const GinLevel level = find_nearest_level (tendencies);

  return level != GIN_LEVEL_EXPERT && gin_view_may (view, GIN_MOVE_DISCARD)
             ? find_discard (level, *view)
             : GIN_NO_CARD;
}

GinMove
gin_tendencies_guess_move (const GinTendencies *tendencies, const GinView *view)
{
  const GinLevel level = find_nearest_level (tendencies);

  return level == GIN_LEVEL_EXPERT ? gin_expert_best_quickly (view, 0, 0)
                                   : gin_bot_choose (level, view, 0);
}

void
gin_tendencies_describe (const GinTendencies *tendencies, GinInputs *inputs)
{
  for (GinTendency tendency = 0; tendency < GIN_N_TENDENCIES; tendency++)
    gin_inputs_add_scale (inputs, 2 + 2 * gin_tendencies_get (tendencies, tendency), 5);
}
