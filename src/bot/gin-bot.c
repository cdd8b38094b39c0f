#include "bot/gin-bot.h"

#include "bot/gin-policy.h"
#include "engine/gin-knock.h"
#include "engine/gin-random.h"
#include "engine/gin-solver.h"

static const GinPolicy *const policies[GIN_N_LEVELS] = {
  [GIN_LEVEL_EASY] = &gin_policy_easy,
  [GIN_LEVEL_MEDIUM] = &gin_policy_medium,
};

const char *
gin_level_name (GinLevel level)
{
  return policies[level]->name;
}

GinLevel
gin_level_find (const char *name)
{
  GinLevel level = 0;

  while (level < GIN_N_LEVELS && !g_str_equal (policies[level]->name, name))
    level++;
  return level;
}

static GinMove
choose_draw (const GinPolicy *policy, const GinView *view)
{
  GinMoveType type = gin_view_may (view, GIN_MOVE_PASS) ? GIN_MOVE_PASS : GIN_MOVE_DRAW;

  if (gin_view_may (view, GIN_MOVE_TAKE)
      && policy->wants_upcard (view, gin_table_upcard (&view->table)))
    type = GIN_MOVE_TAKE;
  return gin_move (type, view->seat, GIN_NO_CARD);
}

static GinMove
choose_discard (const GinPolicy *policy, const GinView *view, uint64_t random)
{
  const GinKnocks knocks = gin_knocks_find (view);
  const GinKnock *best = &knocks.knocks[0];

  if (knocks.count == 0 || (best->deadwood > 0 && !policy->wants_knock (view, best->deadwood)))
    return gin_move (GIN_MOVE_DISCARD, view->seat, policy->pick_discard (view, &random));

  GinMove move = gin_move (GIN_MOVE_KNOCK, view->seat, best->card);

  move.melds = gin_solver_arrange (gin_cards_without (view->hand, best->card));
  return move;
}

GinMove
gin_bot_choose (GinLevel level, const GinView *view, uint64_t seed)
{
  /* Mixing the position in gives each decision its own randomness with no state to keep. */
  const uint64_t random =
      gin_random_next (&seed) ^ view->hand ^ ((uint64_t) view->turn_count << 13);

  if (gin_view_may (view, GIN_MOVE_DISCARD))
    return choose_discard (policies[level], view, random);
  return choose_draw (policies[level], view);
}
