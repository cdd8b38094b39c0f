#include "engine/gin-showdown.h"

#include "engine/gin-defence.h"
#include "engine/gin-solver.h"

static void
defend (GinResult *result, GinAces aces)
{
  GinLayout *hand = &result->hands[result->defender];
  const GinDefence defence =
      gin_defence_find (aces, hand->cards, &result->hands[result->knocker].melds);

  *hand = (GinLayout){ hand->cards, defence.melds, defence.laid_off, defence.deadwood };
  result->deadwood_unbroken = defence.deadwood_unbroken;
}

static void
decide (GinResult *result, GinOutcome outcome, int bonus)
{
  result->outcome = outcome;
  result->winner = outcome == GIN_OUTCOME_UNDERCUT ? result->defender : result->knocker;
  result->bonus = bonus;
}

static void
settle (GinResult *result, const GinRules *rules)
{
  const GinLayout *knock = &result->hands[result->knocker];
  const GinLayout *defence = &result->hands[result->defender];

  result->deadwood_unbroken = defence->deadwood;
  if (knock->deadwood > 0)
    defend (result, gin_rules_aces (rules));

  if (gin_cards_count (knock->cards) > gin_rules_hand_size (rules))
    decide (result, GIN_OUTCOME_BIG_GIN, rules->options[GIN_OPTION_BIG_GIN_BONUS]);
  else if (knock->deadwood == 0)
    decide (result, GIN_OUTCOME_GIN, rules->options[GIN_OPTION_GIN_BONUS]);
  else if (defence->deadwood <= knock->deadwood)
    decide (result, GIN_OUTCOME_UNDERCUT, rules->options[GIN_OPTION_UNDERCUT_BONUS]);
  else
    decide (result, GIN_OUTCOME_KNOCK, 0);
}

static void
award (GinResult *result, const GinTable *table)
{
  const GinRules *rules = &table->rules;
  const int difference =
      result->hands[result->defender].deadwood - result->hands[result->knocker].deadwood;

  for (GinSeat seat = 0; seat < rules->players; seat++)
    if (gin_rules_side (rules, seat) == gin_rules_side (rules, result->winner))
      result->points[seat] = (ABS (difference) + result->bonus) * (table->doubled ? 2 : 1);
}

GinResult
gin_showdown_count (const GinTable *table, const GinCards hands[GIN_MAX_SEATS])
{
  const GinAces aces = gin_rules_aces (&table->rules);
  GinResult result = gin_result_void ();

  for (GinSeat seat = 0; seat < table->rules.players; seat++)
    result.hands[seat] = gin_layout_of (
        aces, hands[seat],
        seat == table->knocker ? table->knock_melds : gin_solver_arrange (aces, hands[seat]));
  if (table->knocker == GIN_NO_SEAT)
    return result;

  result.knocker = table->knocker;
  result.defender = gin_table_seat_after (table, table->knocker);
  settle (&result, &table->rules);
  award (&result, table);
  return result;
}
