#include "cli/gin-bot-match.h"

#include "engine/gin-autoplay.h"

typedef struct
{
  GinLevel levels[2];
  uint64_t number;
} Pairing;

static GinMove
choose (const GinMatch *match, const GinView *view, gpointer data)
{
  const Pairing *pairing = data;

  return gin_bot_choose (pairing->levels[view->seat], view, pairing->number);
}

bool
gin_bot_match_is_won (const GinRules *rules, GinLevel level, GinLevel opponent, uint64_t seed,
                      uint64_t number)
{
  const GinSeat seat = (GinSeat) (number % 2);
  /* Scrambled, so that neighbouring seeds share no matches. */
  Pairing pairing = { { seat == 0 ? level : opponent, seat == 0 ? opponent : level },
                      gin_random_next (&seed) + number / 2 };

  return gin_autoplay (rules, pairing.number, choose, &pairing) == seat;
}
