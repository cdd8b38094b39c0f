#include "engine/gin-referee.h"

#include "engine/gin-family.h"
#include "engine/gin-rotation.h"
#include "engine/gin-solver.h"

GinRefusal
gin_referee_check_deal (const GinTable *table)
{
  if (table->phase == GIN_PHASE_MATCH_OVER)
    return GIN_REFUSED_MATCH_OVER;
  return table->phase == GIN_PHASE_BETWEEN_HANDS ? GIN_ALLOWED : GIN_REFUSED_HAND_IN_PLAY;
}

/* An eleventh card goes to whoever plays the dealer. */
bool
gin_referee_allows_seats (const GinTable *table, GinSeat dealer, GinSeats seats)
{
  return gin_rotation_allows (table, seats)
         && (gin_rules_has_upcard (&table->rules) || gin_seats_has (seats, dealer));
}

GinRefusal
gin_referee_check_turn (const GinTable *table, GinSeat seat, GinMoveType type)
{
  if (table->phase == GIN_PHASE_MATCH_OVER)
    return GIN_REFUSED_MATCH_OVER;
  if (gin_move_ends_match (type) && seat >= 0 && seat < table->rules.players)
    return GIN_ALLOWED;
  if (table->to_move == GIN_NO_SEAT)
    return GIN_REFUSED_NO_HAND;
  if (table->to_move != seat)
    return GIN_REFUSED_OUT_OF_TURN;
  return gin_family_of (table)->check_moment (table, type);
}

static GinRefusal
check_discard (const GinTable *table, GinCards hand, GinCard card)
{
  if (!gin_cards_has (hand, card))
    return GIN_REFUSED_NOT_HELD;
  return card == table->just_taken ? GIN_REFUSED_JUST_TAKEN : GIN_ALLOWED;
}

GinRefusal
gin_referee_check_melds (const GinRules *rules, GinCards kept, const GinMelds *melds)
{
  GinCards used = 0;

  for (int i = 0; i < melds->count; i++)
    {
      const GinCards meld = melds->melds[i];

      if (!gin_meld_is_valid (meld, gin_rules_aces (rules)))
        return GIN_REFUSED_NOT_A_MELD;
      if (meld & ~kept)
        return GIN_REFUSED_MELD_NOT_HELD;
      if (meld & used)
        return GIN_REFUSED_MELDS_OVERLAP;
      used |= meld;
    }
  return GIN_ALLOWED;
}

int
gin_referee_knock_deadwood (const GinRules *rules, GinCards hand, const GinMove *move)
{
  const GinCards kept = gin_cards_without (hand, move->card);

  if (move->melds.count == 0)
    return gin_solver_deadwood (gin_rules_aces (rules), kept);
  return gin_rules_value (rules, kept & ~gin_melds_cards (&move->melds));
}

static GinRefusal
check_take (const GinTable *table, GinCard card)
{
  const int count = gin_cards_count (gin_table_pile_from (table, card));

  if (table->rules.variant->spread_pile)
    return count > 0 ? GIN_ALLOWED : GIN_REFUSED_NOT_IN_PILE;
  return count == 1 ? GIN_ALLOWED : GIN_REFUSED_NOT_ON_TOP;
}

GinRefusal
gin_referee_check (const GinTable *table, GinCards hand, const GinMove *move)
{
  GinRefusal refusal = gin_referee_check_turn (table, move->seat, move->type);

  if (refusal != GIN_ALLOWED || gin_move_ends_match (move->type))
    return refusal;
  if (move->type == GIN_MOVE_DISCARD || (move->type == GIN_MOVE_KNOCK && move->card != GIN_NO_CARD))
    refusal = check_discard (table, hand, move->card);
  else if (move->type == GIN_MOVE_TAKE)
    refusal = check_take (table, move->card);
  return refusal != GIN_ALLOWED ? refusal : gin_family_of (table)->check_cards (table, hand, move);
}
