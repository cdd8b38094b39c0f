#include "train/gin-odds-cases.h"

#include "bot/gin-expert.h"
#include "engine/gin-autoplay.h"
#include "engine/gin-knock.h"
#include "engine/gin-planner.h"

typedef struct
{
  GinLevel levels[2];
  bool is_quick;
  GinOddsCaseFunc func;
  gpointer data;
} Survey;

static void
give_cases (const Survey *survey, const GinMatch *match, const GinView *view)
{
  const GinCards theirs = match->hands[gin_view_opponent (view)];
  const GinKnocks knocks = gin_knocks_find (view);
  const GinRival rival = { true, survey->levels[1] };

  for (GinCards left = gin_view_discardable (view); left;)
    {
      const GinCard card = gin_cards_pop (&left);
      const GinCards playable = gin_planner_playable (&view->table.rules, &view->table.table_melds,
                                                      theirs | gin_cards_of (card));

      survey->func (view, rival, GIN_ODDS_USE, card, gin_cards_has (playable, card), survey->data);
    }
  for (int i = 0; i < knocks.count; i++)
    {
      GinStep step = { GIN_STEP_MOVE, .move = gin_move (GIN_MOVE_KNOCK, 0, knocks.knocks[i].card) };
      GinMatch trial = *match;
      GinEvents events;

      gin_match_apply (&trial, &step, &events);
      survey->func (view, rival, GIN_ODDS_UNDERCUT, step.move.card,
                    trial.table.result.outcome == GIN_OUTCOME_UNDERCUT, survey->data);
    }
}

static GinMove
choose (const GinMatch *match, const GinView *view, gpointer data)
{
  const Survey *survey = data;
  const GinLevel level = survey->levels[view->seat != 0];
  const GinMove move = level == GIN_LEVEL_EXPERT && survey->is_quick
                           ? gin_expert_best_quickly (view, 0, 0)
                           : gin_bot_choose (level, view, 0);

  if (view->seat == 0 && (move.type == GIN_MOVE_DISCARD || move.type == GIN_MOVE_KNOCK))
    give_cases (survey, match, view);
  return move;
}

void
gin_odds_cases_play (const GinRules *rules, uint64_t number, GinLevel coached, GinLevel rival,
                     bool is_quick, GinOddsCaseFunc func, gpointer data)
{
  gin_autoplay (rules, number, choose, &(Survey){ { coached, rival }, is_quick, func, data });
}
