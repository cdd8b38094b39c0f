#include "cli/gin-duel.h"

#include "engine/gin-match.h"

static GinSeat
play_match (const GinRules *rules, const GinLevel levels[2], uint64_t number)
{
  const GinSeed seed = gin_seed_from_number (number);
  GinStream stream = gin_stream_start (&seed);
  GinView views[2];
  GinMatch match;

  gin_match_init (&match, rules);
  gin_view_init (&views[0], rules, 0);
  gin_view_init (&views[1], rules, 1);
  while (match.table.phase != GIN_PHASE_MATCH_OVER)
    {
      const GinSeat seat = match.table.to_move;
      GinStep step = { .type = seat == GIN_NO_SEAT ? GIN_STEP_DEAL : GIN_STEP_MOVE };
      GinEvents events;

      if (seat == GIN_NO_SEAT)
        step.deal = gin_deal_next (&match.table, &stream);
      else
        step.move = gin_bot_choose (levels[seat], &views[seat], number);
      if (gin_match_apply (&match, &step, &events) != GIN_ALLOWED)
        g_error ("A bot made an illegal move");
      gin_view_observe (&views[0], &events);
      gin_view_observe (&views[1], &events);
    }
  return match.table.score.winner;
}

bool
gin_duel_is_won (const GinRules *rules, GinLevel level, GinLevel opponent, uint64_t seed,
                 uint64_t number)
{
  const GinSeat seat = (GinSeat) (number % 2);
  const GinLevel levels[2] = { seat == 0 ? level : opponent, seat == 0 ? opponent : level };

  /* Scrambled, so that neighbouring seeds share no matches. */
  return play_match (rules, levels, gin_random_next (&seed) + number / 2) == seat;
}
