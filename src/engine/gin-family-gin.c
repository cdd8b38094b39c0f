/* Gin Rummy, Oklahoma Gin and Straight Gin: melds stay hidden until someone knocks. */
#include "engine/gin-family.h"

#include "engine/gin-referee.h"
#include "engine/gin-showdown.h"
#include "engine/gin-solver.h"

static void
start (GinTable *table)
{
  const int *options = table->rules.options;
  const GinCard upcard = gin_table_upcard (table);

  table->phase = upcard != GIN_NO_CARD ? GIN_PHASE_OFFER : GIN_PHASE_DISCARD;
  if (!table->rules.variant->upcard_sets_rule)
    return;

  table->knock_limit =
      gin_card_rank (upcard) == GIN_ACE && options[GIN_OPTION_ACE_UPCARD] == GIN_ACE_UPCARD_GIN
          ? 0
          : gin_card_value (upcard);
  table->doubled = gin_card_suit (upcard) == GIN_SPADES && options[GIN_OPTION_SPADES_DOUBLE];
}

static GinRefusal
check_moment (const GinTable *table, GinMoveType type)
{
  const GinPhase phase = table->phase;

  if (gin_move_lays_cards (type))
    return GIN_REFUSED_NOT_IN_GAME;
  if (phase == GIN_PHASE_LAST_CARD)
    return type == GIN_MOVE_TAKE || type == GIN_MOVE_PASS ? GIN_ALLOWED : GIN_REFUSED_LAST_CARD;
  if (type == GIN_MOVE_DISCARD || type == GIN_MOVE_KNOCK)
    return phase == GIN_PHASE_DISCARD ? GIN_ALLOWED : GIN_REFUSED_DRAW_FIRST;
  if (table->must_knock)
    return GIN_REFUSED_MUST_KNOCK;
  if (type == GIN_MOVE_PASS)
    return phase == GIN_PHASE_OFFER ? GIN_ALLOWED : GIN_REFUSED_NOTHING_TO_PASS;
  if (phase == GIN_PHASE_DISCARD)
    return GIN_REFUSED_ALREADY_DRAWN;
  if (type == GIN_MOVE_DRAW)
    return phase == GIN_PHASE_OFFER ? GIN_REFUSED_UPCARD_ON_OFFER : GIN_ALLOWED;
  return phase == GIN_PHASE_STOCK_ONLY ? GIN_REFUSED_UPCARD_PASSED : GIN_ALLOWED;
}

/* A view that checks another seat's move knows only which cards it might hold. */
static bool
could_knock_with_upcard (const GinTable *table, GinCards hand)
{
  const GinAces aces = gin_rules_aces (&table->rules);
  const GinCards cards = hand | gin_cards_of (gin_table_upcard (table));
  bool could =
      gin_cards_count (hand) != table->hand_sizes[table->to_move]
      || (table->rules.options[GIN_OPTION_BIG_GIN] && gin_solver_deadwood (aces, cards) == 0);

  for (GinCards left = hand; left && !could;)
    could = gin_solver_deadwood (aces, gin_cards_without (cards, gin_cards_pop (&left)))
            <= table->knock_limit;

  return could;
}

static GinRefusal
check_cards (const GinTable *table, GinCards hand, const GinMove *move)
{
  const bool big_gin = move->card == GIN_NO_CARD;

  if (move->type == GIN_MOVE_TAKE && table->phase == GIN_PHASE_LAST_CARD)
    return could_knock_with_upcard (table, hand) ? GIN_ALLOWED : GIN_REFUSED_LAST_CARD;
  if (move->type != GIN_MOVE_KNOCK)
    return table->must_knock ? GIN_REFUSED_MUST_KNOCK : GIN_ALLOWED;
  if (big_gin && !table->rules.options[GIN_OPTION_BIG_GIN])
    return GIN_REFUSED_BIG_GIN_OFF;

  const GinRefusal refusal =
      gin_referee_check_melds (&table->rules, gin_cards_without (hand, move->card), &move->melds);

  if (refusal != GIN_ALLOWED)
    return refusal;

  const int deadwood = gin_referee_knock_deadwood (&table->rules, hand, move);

  if (big_gin)
    return deadwood > 0 ? GIN_REFUSED_NOT_BIG_GIN : GIN_ALLOWED;
  return deadwood > table->knock_limit ? GIN_REFUSED_TOO_MUCH_DEADWOOD : GIN_ALLOWED;
}

static bool
follow (GinTable *table, const GinMove *move)
{
  if (move->type == GIN_MOVE_PASS && table->phase == GIN_PHASE_LAST_CARD)
    return true;

  if (move->type == GIN_MOVE_DISCARD && gin_table_is_before_last_card (table))
    table->phase = GIN_PHASE_LAST_CARD;
  else if (move->type == GIN_MOVE_PASS)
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
  return table->stock_count <= table->rules.variant->dead_stock
         && !table->rules.options[GIN_OPTION_LAST_CARD];
}

const GinFamily gin_family_gin = { start,  check_moment,   check_cards,
                                   follow, is_stock_spent, gin_showdown_count };
