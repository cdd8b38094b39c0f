#include "bot/gin-bot.h"

#include "bot/gin-expert.h"
#include "bot/gin-policy.h"
#include "engine/gin-knock.h"
#include "engine/gin-plays.h"
#include "engine/gin-random.h"

static const struct
{
  const char *name;
  const GinKnockingPolicy *knocking;
  const GinMeldingPolicy *melding;
} levels[GIN_N_LEVELS] = {
  [GIN_LEVEL_EASY] = { "easy", &gin_knocking_easy, &gin_melding_easy },
  [GIN_LEVEL_MEDIUM] = { "medium", &gin_knocking_medium, &gin_melding_medium },
  [GIN_LEVEL_HARD] = { "hard" },
  [GIN_LEVEL_EXPERT] = { "expert" },
};

/* Hard is the expert with each judgement off by up to this many points. */
static const float hard_errors[GIN_N_VARIANTS] = { 2.2F, 2.9F, 2.5F, 3.3F, 12.1F };

const char *
gin_level_name (GinLevel level)
{
  return levels[level].name;
}

GinLevel
gin_level_find (const char *name)
{
  GinLevel level = 0;

  while (level < GIN_N_LEVELS && !g_str_equal (levels[level].name, name))
    level++;
  return level;
}

static GinMove
choose_draw (const GinKnockingPolicy *policy, const GinView *view)
{
  GinMoveType type = gin_view_may (view, GIN_MOVE_PASS) ? GIN_MOVE_PASS : GIN_MOVE_DRAW;

  /* Whoever can knock with the last card has no other way to score. */
  if (gin_policy_may_take (view, GIN_NO_CARD)
      && (view->table.phase == GIN_PHASE_LAST_CARD
          || policy->wants_upcard (view, gin_table_upcard (&view->table))))
    type = GIN_MOVE_TAKE;
  return gin_move (type, view->seat, GIN_NO_CARD);
}

static GinMove
choose_discard (const GinKnockingPolicy *policy, const GinView *view, uint64_t random)
{
  const GinKnocks knocks = gin_knocks_find (view);
  const GinKnock *best = &knocks.knocks[0];

  if (knocks.count == 0
      || (best->deadwood > 0 && !view->table.must_knock
          && !policy->wants_knock (view, best->deadwood)))
    return gin_move (GIN_MOVE_DISCARD, view->seat, policy->pick_discard (view, &random));

  GinMove move = gin_move (GIN_MOVE_KNOCK, view->seat, best->card);

  move.melds = gin_view_arrange (view, gin_cards_without (view->hand, best->card)).melds;
  return move;
}

static GinMove
choose_take (const GinMeldingPolicy *policy, const GinView *view)
{
  const GinCard top = gin_table_upcard (&view->table);
  const GinCard chosen = policy->pick_take (view);
  const GinCard card =
      chosen == GIN_NO_CARD && gin_card_is_joker (top) && gin_policy_may_take (view, top) ? top
                                                                                          : chosen;

  if (card != GIN_NO_CARD)
    return gin_move (GIN_MOVE_TAKE, view->seat, card);
  return gin_move (gin_view_may (view, GIN_MOVE_DRAW) ? GIN_MOVE_DRAW : GIN_MOVE_PASS, view->seat,
                   GIN_NO_CARD);
}

static GinMove
choose_play (const GinMeldingPolicy *policy, const GinView *view)
{
  g_autoptr (GArray) plays = gin_plays_find (view);

  if (plays->len > 0)
    return g_array_index (plays, GinMove, 0);
  return gin_move (GIN_MOVE_DISCARD, view->seat, policy->pick_discard (view));
}

GinMove
gin_bot_choose (GinLevel level, const GinView *view, uint64_t seed)
{
  /* Mixing the position in gives each decision its own randomness with no state to keep. */
  const uint64_t random =
      gin_random_next (&seed) ^ view->hand ^ ((uint64_t) view->turn_count << 13);

  const bool drawn = gin_view_may (view, GIN_MOVE_DISCARD);

  if (level == GIN_LEVEL_EXPERT)
    return gin_expert_best (view);
  if (level == GIN_LEVEL_HARD)
    return gin_expert_best_quickly (view, hard_errors[view->table.rules.variant->id], random);
  if (view->table.rules.variant->open_melds)
    return (drawn ? choose_play : choose_take) (levels[level].melding, view);
  return drawn ? choose_discard (levels[level].knocking, view, random)
               : choose_draw (levels[level].knocking, view);
}

GinMove
gin_bot_choose_daily (const GinView *view)
{
  return gin_bot_choose (GIN_LEVEL_MEDIUM, view, 0);
}
