#include "support/gin-duel.h"

#include "engine/gin-match.h"

static GinSeat
play_match (const GinLevel levels[2], uint64_t number)
{
  const GinRules rules = gin_rules_standard (NULL);
  const GinSeed seed = gin_seed_from_number (number);
  GinStream stream = gin_stream_start (&seed);
  GinView views[2];
  GinMatch match;

  gin_match_init (&match, &rules);
  gin_view_init (&views[0], &rules, 0);
  gin_view_init (&views[1], &rules, 1);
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

int
gin_duel_count_wins (GinLevel level, GinLevel opponent, uint64_t first_seed, int matches)
{
  int wins = 0;

  for (int i = 0; i < matches; i++)
    {
      const GinSeat seat = i % 2;
      const GinLevel levels[2] = { seat == 0 ? level : opponent, seat == 0 ? opponent : level };

      wins += play_match (levels, first_seed + (uint64_t) (i / 2)) == seat;
    }
  return wins;
}
