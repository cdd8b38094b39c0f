#include "engine/gin-showdown.h"

#include "engine/gin-defence.h"
#include "engine/gin-solver.h"

static GinShownHand
show (GinCards cards, GinMelds melds)
{
  const int deadwood = gin_cards_value (cards & ~gin_melds_cards (&melds));

  return (GinShownHand){ cards, melds, 0, deadwood, deadwood };
}

static GinShownHand
defend (GinCards cards, const GinMelds *shown)
{
  const GinDefence defence = gin_defence_find (cards, shown);

  return (GinShownHand){ cards, defence.melds, defence.laid_off, defence.deadwood,
                         defence.deadwood_unbroken };
}

static void
award (GinResult *result, GinOutcome outcome, GinSeat winner, int bonus)
{
  const int difference =
      result->hands[result->defender].deadwood - result->hands[result->knocker].deadwood;

  result->outcome = outcome;
  result->winner = winner;
  result->bonus = bonus;
  result->points[winner] = ABS (difference) + bonus;
}

static void
settle (GinResult *result, const GinRules *rules)
{
  const GinShownHand *knock = &result->hands[result->knocker];
  GinShownHand *defence = &result->hands[result->defender];

  if (knock->deadwood > 0)
    *defence = defend (defence->cards, &knock->melds);

  if (gin_cards_count (knock->cards) > rules->variant->hand_size)
    award (result, GIN_OUTCOME_BIG_GIN, result->knocker, GIN_BIG_GIN_BONUS);
  else if (knock->deadwood == 0)
    award (result, GIN_OUTCOME_GIN, result->knocker, rules->options[GIN_OPTION_GIN_BONUS]);
  else if (defence->deadwood <= knock->deadwood)
    award (result, GIN_OUTCOME_UNDERCUT, result->defender,
           rules->options[GIN_OPTION_UNDERCUT_BONUS]);
  else
    award (result, GIN_OUTCOME_KNOCK, result->knocker, 0);
}

GinResult
gin_showdown_count (const GinRules *rules, const GinCards hands[GIN_MAX_SEATS], GinSeat knocker,
                    const GinMelds *melds)
{
  GinResult result = {
    .outcome = GIN_OUTCOME_VOID, .knocker = knocker, .defender = GIN_NO_SEAT, .winner = GIN_NO_SEAT
  };

  for (GinSeat seat = 0; seat < rules->players; seat++)
    {
      result.hands[seat] =
          show (hands[seat], seat == knocker ? *melds : gin_solver_arrange (hands[seat]));
      if (knocker != GIN_NO_SEAT && seat != knocker && hands[seat])
        result.defender = seat;
    }
  if (result.defender != GIN_NO_SEAT)
    settle (&result, rules);
  return result;
}

const char *
gin_outcome_name (GinOutcome outcome)
{
  static const char *const names[] = {
    [GIN_OUTCOME_VOID] = "void",         [GIN_OUTCOME_KNOCK] = "knock",
    [GIN_OUTCOME_UNDERCUT] = "undercut", [GIN_OUTCOME_GIN] = "gin",
    [GIN_OUTCOME_BIG_GIN] = "big-gin",
  };

  return names[outcome];
}
