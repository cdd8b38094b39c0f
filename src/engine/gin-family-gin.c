/* Gin Rummy, Oklahoma Gin and Straight Gin: melds stay hidden until someone knocks. */
#include "engine/gin-family.h"

#include "engine/gin-referee.h"
#include "engine/gin-showdown.h"

static void
start (GinTable *table)
{
  const GinCard upcard = gin_table_upcard (table);

  table->phase = GIN_PHASE_OFFER;
  if (!table->rules.variant->upcard_sets_rule)
    return;
  table->knock_limit = gin_card_rank (upcard) == GIN_ACE ? 0 : gin_card_value (upcard);
  table->doubled = gin_card_suit (upcard) == GIN_SPADES;
}

static GinRefusal
check_moment (const GinTable *table, GinMoveType type)
{
  const GinPhase phase = table->phase;

  if (gin_move_lays_cards (type))
    return GIN_REFUSED_NOT_IN_GAME;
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

static GinRefusal
check_cards (const GinTable *table, GinCards hand, const GinMove *move)
{
  const bool big_gin = move->card == GIN_NO_CARD;

  if (move->type != GIN_MOVE_KNOCK)
    return GIN_ALLOWED;
  if (big_gin && !table->rules.options[GIN_OPTION_BIG_GIN])
    return GIN_REFUSED_BIG_GIN_OFF;

  const GinRefusal refusal =
      gin_referee_check_melds (gin_cards_without (hand, move->card), &move->melds);

  if (refusal != GIN_ALLOWED)
    return refusal;

  const int deadwood = gin_referee_knock_deadwood (hand, move);

  if (big_gin)
    return deadwood > 0 ? GIN_REFUSED_NOT_BIG_GIN : GIN_ALLOWED;
  return deadwood > table->knock_limit ? GIN_REFUSED_TOO_MUCH_DEADWOOD : GIN_ALLOWED;
}

static bool
follow (GinTable *table, const GinMove *move)
{
  if (move->type == GIN_MOVE_PASS)
    {
      table->to_move = gin_table_seat_after (table, move->seat);
      if (table->to_move == gin_table_seat_after (table, table->dealer))
        table->phase = GIN_PHASE_STOCK_ONLY;
    }
  else if (move->type == GIN_MOVE_KNOCK)
    {
      table->knocker = move->seat;
      table->knock_melds = move->melds;
      return true;
    }
  return false;
}

static bool
is_stock_spent (const GinTable *table)
{
  return table->stock_count <= table->rules.variant->dead_stock;
}

const GinFamily gin_family_gin = { start,  check_moment,   check_cards,
                                   follow, is_stock_spent, gin_showdown_count };
