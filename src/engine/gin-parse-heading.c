#include "engine/gin-tokenizer.h"

enum
{
  MAX_TOTAL = 99999
};

static bool
expect_options_to_fit (GinTokenizer *tokenizer, const GinRules *rules)
{
  const GinOption misfit = gin_rules_find_misfit (rules);

  return misfit == GIN_N_OPTIONS
         || gin_tokenizer_fail_with (tokenizer, GIN_PARSE_ERROR_OPTION_MISFIT, (int) misfit, 0);
}

static bool
read_value (GinTokenizer *tokenizer, GinOption option, int *value)
{
  const GinOptionSpec *spec = gin_option_spec (option);

  if (spec->words == NULL)
    return gin_tokenizer_read_number (tokenizer, spec->min, spec->max, value);
  *value = gin_option_find_word (option, gin_tokenizer_take (tokenizer));
  return *value >= 0
         || gin_tokenizer_fail_with (tokenizer, GIN_PARSE_ERROR_OPTION_VALUE, (int) option, 0);
}

bool
gin_tokenizer_read_option (GinTokenizer *tokenizer, const char *example, GinRules *rules)
{
  if (!gin_tokenizer_expect_word (tokenizer, example))
    return false;

  const GinOption option = gin_option_find (gin_tokenizer_take (tokenizer));

  if (option == GIN_N_OPTIONS)
    return gin_tokenizer_fail (tokenizer, GIN_PARSE_ERROR_UNKNOWN_OPTION);
  return gin_tokenizer_expect_word (tokenizer, example)
         && read_value (tokenizer, option, &rules->options[option])
         && expect_options_to_fit (tokenizer, rules);
}

bool
gin_tokenizer_read_seat (GinTokenizer *tokenizer, const char *example, int players, GinSeat *seat)
{
  if (!gin_tokenizer_expect_word (tokenizer, example))
    return false;
  if (!gin_tokenizer_read_number (tokenizer, 1, players, seat))
    return gin_tokenizer_fail_with (tokenizer, GIN_PARSE_ERROR_SEAT, players, 0);
  *seat -= 1;
  return true;
}

bool
gin_tokenizer_read_game (GinTokenizer *tokenizer, GinRules *rules)
{
  if (!gin_tokenizer_expect_word (tokenizer, "game gin"))
    return false;

  const GinVariant *variant = gin_variant_find (gin_tokenizer_take (tokenizer));

  *rules = gin_rules_standard (variant);
  return variant != NULL || gin_tokenizer_fail (tokenizer, GIN_PARSE_ERROR_UNKNOWN_GAME);
}

bool
gin_tokenizer_read_players (GinTokenizer *tokenizer, bool has_target, GinRules *rules)
{
  if (!gin_tokenizer_expect_word (tokenizer, "players 2"))
    return false;
  if (!gin_tokenizer_read_number (tokenizer, GIN_MIN_SEATS, GIN_MAX_SEATS, &rules->players))
    return gin_tokenizer_fail (tokenizer, GIN_PARSE_ERROR_PLAYERS);
  if (!has_target)
    rules->options[GIN_OPTION_TARGET] =
        gin_rules_for_table (rules->variant, rules->players).options[GIN_OPTION_TARGET];
  return expect_options_to_fit (tokenizer, rules);
}

bool
gin_tokenizer_read_totals (GinTokenizer *tokenizer, const GinRules *rules,
                           int totals[GIN_MAX_SEATS])
{
  static const char *const examples[] = { "score 90 80", "score 90 80 70", "score 90 80 90 80" };
  const int sides = gin_rules_count_sides (rules);

  for (GinSeat seat = 0; seat < rules->players; seat++)
    {
      /* Partners' figures need to be given only once. */
      if (seat >= sides && gin_tokenizer_peek (tokenizer) == NULL)
        totals[seat] = totals[seat - sides];
      else if (!gin_tokenizer_expect_word (tokenizer, examples[rules->players - GIN_MIN_SEATS])
               || !gin_tokenizer_read_number (tokenizer,
                                              rules->variant->scores_melds ? -MAX_TOTAL : 0,
                                              MAX_TOTAL, &totals[seat]))
        return false;
      if (totals[seat] != totals[gin_rules_side (rules, seat)])
        return gin_tokenizer_fail (tokenizer, GIN_PARSE_ERROR_PARTNERS_DIFFER);
    }
  return true;
}

bool
gin_tokenizer_read_dealer (GinTokenizer *tokenizer, int players, GinSeat *dealer)
{
  static const char example[] = "deal dealer 2";

  if (!gin_tokenizer_expect_word (tokenizer, example))
    return false;
  if (!g_str_equal (gin_tokenizer_take (tokenizer), "dealer"))
    return gin_tokenizer_fail (tokenizer, GIN_PARSE_ERROR_INCOMPLETE);
  return gin_tokenizer_read_seat (tokenizer, example, players, dealer);
}

bool
gin_tokenizer_read_hand (GinTokenizer *tokenizer, GinCards used, int size, GinCards *hand)
{
  if (!gin_tokenizer_read_cards (tokenizer, used, hand) || !gin_tokenizer_expect_end (tokenizer))
    return false;
  return gin_cards_count (*hand) == size
         || gin_tokenizer_fail_with (tokenizer, GIN_PARSE_ERROR_HAND_SIZE, gin_cards_count (*hand),
                                     size);
}
