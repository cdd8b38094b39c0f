#include "engine/gin-lines.h"

#include "engine/gin-referee.h"

static bool
read_melds (GinLines *lines, GinMelds *melds)
{
  gin_lines_take (lines);
  do
    {
      GinCards meld = 0;

      if (melds->count > 0 && g_str_equal (gin_lines_peek (lines), "/"))
        gin_lines_take (lines);
      if (melds->count == GIN_MAX_MELDS)
        return gin_lines_fail (lines, GIN_FAULT_TOO_MANY_MELDS);
      if (!gin_lines_expect_word (lines, "1 knock 6S melds 4H 5H 6H / 2D 3D 4D")
          || !gin_lines_read_meld (lines, &meld))
        return false;
      gin_melds_add (melds, meld);
    }
  while (gin_lines_peek (lines) != NULL);
  return true;
}

static bool
melds_follow (const GinLines *lines, const GinMove *move)
{
  return move->type == GIN_MOVE_KNOCK && g_strcmp0 (gin_lines_peek (lines), "melds") == 0;
}

static bool
read_meld (GinLines *lines, GinMove *move)
{
  move->melds.count = 1;
  return gin_lines_expect_word (lines, "1 meld 4S 5S 6S")
         && gin_lines_read_cards (lines, 0, &move->melds.melds[0]) && gin_lines_expect_end (lines);
}

static bool
read_layoff (GinLines *lines, GinMove *move)
{
  static const char example[] = "1 layoff 7S on 4S";

  if (!gin_lines_expect_word (lines, example) || !gin_lines_read_card (lines, 0, &move->card))
    return false;
  if (g_strcmp0 (gin_lines_take (lines), "on") != 0)
    return gin_lines_fail (lines, GIN_FAULT_INCOMPLETE);
  return gin_lines_expect_word (lines, example) && gin_lines_read_card (lines, 0, &move->onto)
         && gin_lines_expect_end (lines);
}

bool
gin_lines_read_move (GinLines *lines, GinMove *move)
{
  static const char example[] = "1 discard QC";

  if (!gin_lines_expect_word (lines, example))
    return false;

  move->type = gin_move_find_verb (gin_lines_take (lines));
  if (move->type == GIN_N_MOVE_TYPES)
    return gin_lines_fail (lines, GIN_FAULT_UNKNOWN_MOVE);
  if (gin_move_lays_cards (move->type))
    return move->type == GIN_MOVE_MELD ? read_meld (lines, move) : read_layoff (lines, move);
  if (move->type == GIN_MOVE_DISCARD && !gin_lines_expect_word (lines, example))
    return false;

  const bool card_follows = move->type != GIN_MOVE_PASS && !gin_move_ends_match (move->type)
                            && gin_lines_peek (lines) != NULL && !melds_follow (lines, move);

  if (card_follows && !gin_lines_read_card (lines, 0, &move->card))
    return false;
  return melds_follow (lines, move) ? read_melds (lines, &move->melds)
                                    : gin_lines_expect_end (lines);
}

void
gin_lines_describe_move (GinLines *lines, const GinTable *table, GinCards hand, const GinMove *move)
{
  GinFault *fault = gin_lines_fault (lines);

  fault->move = *move;
  fault->card = table->must_play != GIN_NO_CARD ? table->must_play : gin_table_upcard (table);
  if (move->type == GIN_MOVE_KNOCK && !table->rules.variant->open_melds)
    fault->numbers[0] = gin_referee_knock_deadwood (hand, move);
  fault->numbers[1] = table->knock_limit;
}
