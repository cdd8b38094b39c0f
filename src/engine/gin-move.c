#include "engine/gin-move.h"

const char *
gin_move_verb (GinMoveType type)
{
  static const char *const verbs[GIN_N_MOVE_TYPES] = {
    [GIN_MOVE_PASS] = "pass",       [GIN_MOVE_DRAW] = "draw",   [GIN_MOVE_TAKE] = "take",
    [GIN_MOVE_DISCARD] = "discard", [GIN_MOVE_KNOCK] = "knock", [GIN_MOVE_RESIGN] = "resign",
    [GIN_MOVE_LEAVE] = "leave",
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
    g_string_append_printf (out, " %s", gin_card_code (move->card));
  if (move->melds.count > 0)
    {
      g_string_append (out, " melds ");
      gin_melds_write (&move->melds, out);
    }
}
