#include "engine/gin-move.h"

GinMove
gin_move_meld (GinSeat seat, GinCards cards, GinJokerNames names)
{
  GinMove move = gin_move (GIN_MOVE_MELD, seat, GIN_NO_CARD);

  gin_melds_add (&move.melds, cards);
  move.melds.jokers = gin_joker_names_merge (move.melds.jokers, names, cards);
  return move;
}

GinMove
gin_move_layoff (GinSeat seat, GinCard card, GinCards meld, GinJokerNames names)
{
  GinMove move = gin_move (GIN_MOVE_LAYOFF, seat, card);

  move.onto = gin_cards_first (meld);
  move.melds.jokers = gin_joker_names_merge (move.melds.jokers, names, gin_cards_of (card));
  return move;
}

GinCards
gin_move_cards_laid (const GinMove *move)
{
  if (move->type == GIN_MOVE_MELD)
    return gin_melds_cards (&move->melds);
  return move->type == GIN_MOVE_LAYOFF ? gin_cards_of (move->card) : 0;
}

const char *
gin_move_verb (GinMoveType type)
{
  static const char *const verbs[GIN_N_MOVE_TYPES] = {
    [GIN_MOVE_PASS] = "pass",       [GIN_MOVE_DRAW] = "draw",   [GIN_MOVE_TAKE] = "take",
    [GIN_MOVE_DISCARD] = "discard", [GIN_MOVE_KNOCK] = "knock", [GIN_MOVE_RESIGN] = "resign",
    [GIN_MOVE_LEAVE] = "leave",     [GIN_MOVE_MELD] = "meld",   [GIN_MOVE_LAYOFF] = "layoff",
  };

  return verbs[type];
}

GinMoveType
gin_move_find_verb (const char *verb)
{
  GinMoveType type = 0;

  while (type < GIN_N_MOVE_TYPES && !g_str_equal (verb, gin_move_verb (type)))
    type++;
  return type;
}

void
gin_move_write (const GinMove *move, GString *out)
{
  g_string_append (out, gin_move_verb (move->type));
  if (move->card != GIN_NO_CARD)
    gin_joker_write_card (move->melds.jokers, move->card, g_string_append_c (out, ' '));
  if (move->type == GIN_MOVE_LAYOFF)
    g_string_append_printf (out, " on %s", gin_card_code (move->onto));
  if (move->melds.count > 0)
    {
      g_string_append (out, move->type == GIN_MOVE_MELD ? " " : " melds ");
      gin_melds_write (&move->melds, out);
    }
}
