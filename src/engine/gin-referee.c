#include "engine/gin-referee.h"

#include "engine/gin-solver.h"

GinRefusal
gin_referee_check_deal (const GinTable *table)
{
  if (table->phase == GIN_PHASE_MATCH_OVER)
    return GIN_REFUSED_MATCH_OVER;
  return table->phase == GIN_PHASE_BETWEEN_HANDS ? GIN_ALLOWED : GIN_REFUSED_HAND_IN_PLAY;
}

static GinRefusal
check_phase (GinPhase phase, GinMoveType type)
{
  if (type == GIN_MOVE_DISCARD || type == GIN_MOVE_KNOCK)
    return phase == GIN_PHASE_DISCARD ? GIN_ALLOWED : GIN_REFUSED_DRAW_FIRST;
  if (type == GIN_MOVE_PASS)
    return phase == GIN_PHASE_OFFER ? GIN_ALLOWED : GIN_REFUSED_NOTHING_TO_PASS;
  if (phase == GIN_PHASE_DISCARD)
    return GIN_REFUSED_ALREADY_DRAWN;
  if (type == GIN_MOVE_DRAW)
    return phase == GIN_PHASE_OFFER ? GIN_REFUSED_UPCARD_ON_OFFER : GIN_ALLOWED;
  return phase == GIN_PHASE_STOCK_ONLY ? GIN_REFUSED_UPCARD_PASSED : GIN_ALLOWED;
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
  return check_phase (table->phase, type);
}

static GinRefusal
check_discard (const GinTable *table, GinCards hand, GinCard card)
{
  if (!gin_cards_has (hand, card))
    return GIN_REFUSED_NOT_HELD;
  return card == table->just_taken ? GIN_REFUSED_JUST_TAKEN : GIN_ALLOWED;
}

GinRefusal
gin_referee_check_melds (GinCards kept, const GinMelds *melds)
{
  GinCards used = 0;

  for (int i = 0; i < melds->count; i++)
    {
      const GinCards meld = melds->melds[i];

      if (!gin_meld_is_run (meld) && !gin_meld_is_set (meld))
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
gin_referee_knock_deadwood (GinCards hand, const GinMove *move)
{
  const GinCards kept = gin_cards_without (hand, move->card);

  if (move->melds.count == 0)
    return gin_solver_deadwood (kept);
  return gin_cards_value (kept & ~gin_melds_cards (&move->melds));
}

static GinRefusal
check_knock (const GinTable *table, GinCards hand, const GinMove *move)
{
  const bool big_gin = move->card == GIN_NO_CARD;
  GinRefusal refusal = big_gin ? GIN_ALLOWED : check_discard (table, hand, move->card);

  if (big_gin && !table->rules.options[GIN_OPTION_BIG_GIN])
    return GIN_REFUSED_BIG_GIN_OFF;
  if (refusal == GIN_ALLOWED)
    refusal = gin_referee_check_melds (gin_cards_without (hand, move->card), &move->melds);
  if (refusal != GIN_ALLOWED)
    return refusal;

  const int deadwood = gin_referee_knock_deadwood (hand, move);

  if (big_gin)
    return deadwood > 0 ? GIN_REFUSED_NOT_BIG_GIN : GIN_ALLOWED;
  return deadwood > table->knock_limit ? GIN_REFUSED_TOO_MUCH_DEADWOOD : GIN_ALLOWED;
}

GinRefusal
gin_referee_check (const GinTable *table, GinCards hand, const GinMove *move)
{
  const GinRefusal refusal = gin_referee_check_turn (table, move->seat, move->type);

  if (refusal != GIN_ALLOWED)
    return refusal;
  if (move->type == GIN_MOVE_DISCARD)
    return check_discard (table, hand, move->card);
  if (move->type == GIN_MOVE_KNOCK)
    return check_knock (table, hand, move);
  if (move->type == GIN_MOVE_TAKE && move->card != GIN_NO_CARD
      && move->card != gin_table_upcard (table))
    return GIN_REFUSED_NOT_ON_TOP;
  return GIN_ALLOWED;
}
