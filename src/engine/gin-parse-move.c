#include "engine/gin-tokenizer.h"

#include "engine/gin-referee.h"

static bool
read_melds (GinTokenizer *tokenizer, GinMelds *melds)
{
  gin_tokenizer_take (tokenizer);
  do
    {
      GinCards meld = 0;

      if (melds->count > 0 && g_str_equal (gin_tokenizer_peek (tokenizer), "/"))
        gin_tokenizer_take (tokenizer);
      if (melds->count == GIN_MAX_MELDS)
        return gin_tokenizer_fail (tokenizer, GIN_PARSE_ERROR_TOO_MANY_MELDS);
      if (!gin_tokenizer_expect_word (tokenizer, "1 knock 6S melds 4H 5H 6H / 2D 3D 4D")
          || !gin_tokenizer_read_meld (tokenizer, &meld))
        return false;
      gin_melds_add (melds, meld);
    }
  while (gin_tokenizer_peek (tokenizer) != NULL);
  return true;
}

static bool
melds_follow (const GinTokenizer *tokenizer, const GinMove *move)
{
  return move->type == GIN_MOVE_KNOCK && g_strcmp0 (gin_tokenizer_peek (tokenizer), "melds") == 0;
}

static bool
read_meld (GinTokenizer *tokenizer, GinMove *move)
{
  move->melds.count = 1;
  return gin_tokenizer_expect_word (tokenizer, "1 meld 4S 5S 6S")
         && gin_tokenizer_read_cards (tokenizer, 0, &move->melds.melds[0])
         && gin_tokenizer_expect_end (tokenizer);
}

static bool
read_layoff (GinTokenizer *tokenizer, GinMove *move)
{
  static const char example[] = "1 layoff 7S on 4S";

  if (!gin_tokenizer_expect_word (tokenizer, example)
      || !gin_tokenizer_read_card (tokenizer, 0, &move->card))
    return false;
  if (g_strcmp0 (gin_tokenizer_take (tokenizer), "on") != 0)
    return gin_tokenizer_fail (tokenizer, GIN_PARSE_ERROR_INCOMPLETE);
  return gin_tokenizer_expect_word (tokenizer, example)
         && gin_tokenizer_read_card (tokenizer, 0, &move->onto)
         && gin_tokenizer_expect_end (tokenizer);
}

bool
gin_tokenizer_read_move (GinTokenizer *tokenizer, GinMove *move)
{
  static const char example[] = "1 discard QC";

  if (!gin_tokenizer_expect_word (tokenizer, example))
    return false;

  move->type = gin_move_find_verb (gin_tokenizer_take (tokenizer));
  if (move->type == GIN_N_MOVE_TYPES)
    return gin_tokenizer_fail (tokenizer, GIN_PARSE_ERROR_UNKNOWN_MOVE);
  if (gin_move_lays_cards (move->type))
    {
      const bool is_read =
          (move->type == GIN_MOVE_MELD ? read_meld : read_layoff) (tokenizer, move);

      move->melds.jokers = gin_joker_names_merge (
          move->melds.jokers, gin_tokenizer_get_names (tokenizer), gin_move_cards_laid (move));

      return is_read;
    }
  if (move->type == GIN_MOVE_DISCARD && !gin_tokenizer_expect_word (tokenizer, example))
    return false;

  const bool card_follows = move->type != GIN_MOVE_PASS && !gin_move_ends_match (move->type)
                            && gin_tokenizer_peek (tokenizer) != NULL
                            && !melds_follow (tokenizer, move);

  if (card_follows && !gin_tokenizer_read_card (tokenizer, 0, &move->card))
    return false;
  return melds_follow (tokenizer, move) ? read_melds (tokenizer, &move->melds)
                                        : gin_tokenizer_expect_end (tokenizer);
}

void
gin_tokenizer_describe_move (GinTokenizer *tokenizer, const GinTable *table, GinCards hand,
                             const GinMove *move)
{
  GinParseError *parse_error = gin_tokenizer_error (tokenizer);

  parse_error->move = *move;
  parse_error->card = table->must_play != GIN_NO_CARD ? table->must_play : gin_table_upcard (table);
  if (move->type == GIN_MOVE_KNOCK && !table->rules.variant->open_melds)
    parse_error->numbers[0] = gin_referee_knock_deadwood (&table->rules, hand, move);
  parse_error->numbers[1] = table->knock_limit;
}
