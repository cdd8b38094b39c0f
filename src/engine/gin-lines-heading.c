#include "engine/gin-lines.h"

enum
{
  MAX_TOTAL = 99999
};

static bool
expect_options_to_fit (GinLines *lines, const GinRules *rules)
{
  const GinOption misfit = gin_rules_find_misfit (rules);

  return misfit == GIN_N_OPTIONS
         || gin_lines_fail_with (lines, GIN_FAULT_OPTION_MISFIT, (int) misfit, 0);
}

static bool
read_value (GinLines *lines, GinOption option, int *value)
{
  const GinOptionSpec *spec = gin_option_spec (option);

  if (spec->words == NULL)
    return gin_lines_read_number (lines, spec->min, spec->max, value);
  *value = gin_option_find_word (option, gin_lines_take (lines));
  return *value >= 0 || gin_lines_fail_with (lines, GIN_FAULT_OPTION_VALUE, (int) option, 0);
}

bool
gin_lines_read_option (GinLines *lines, const char *example, GinRules *rules)
{
  if (!gin_lines_expect_word (lines, example))
    return false;

  const GinOption option = gin_option_find (gin_lines_take (lines));

  if (option == GIN_N_OPTIONS)
    return gin_lines_fail (lines, GIN_FAULT_UNKNOWN_OPTION);
  return gin_lines_expect_word (lines, example)
         && read_value (lines, option, &rules->options[option])
         && expect_options_to_fit (lines, rules);
}

bool
gin_lines_read_seat (GinLines *lines, const char *example, int players, GinSeat *seat)
{
  if (!gin_lines_expect_word (lines, example))
    return false;
  if (!gin_lines_read_number (lines, 1, players, seat))
    return gin_lines_fail_with (lines, GIN_FAULT_SEAT, players, 0);
  *seat -= 1;
  return true;
}

bool
gin_lines_read_game (GinLines *lines, GinRules *rules)
{
  if (!gin_lines_expect_word (lines, "game gin"))
    return false;

  const GinVariant *variant = gin_variant_find (gin_lines_take (lines));

  *rules = gin_rules_standard (variant);
  return variant != NULL || gin_lines_fail (lines, GIN_FAULT_UNKNOWN_GAME);
}

bool
gin_lines_read_players (GinLines *lines, bool has_target, GinRules *rules)
{
  if (!gin_lines_expect_word (lines, "players 2"))
    return false;
  if (!gin_lines_read_number (lines, GIN_MIN_SEATS, GIN_MAX_SEATS, &rules->players))
    return gin_lines_fail (lines, GIN_FAULT_PLAYERS);
  if (!has_target)
    rules->options[GIN_OPTION_TARGET] =
        gin_rules_for_table (rules->variant, rules->players).options[GIN_OPTION_TARGET];
  return expect_options_to_fit (lines, rules);
}

bool
gin_lines_read_totals (GinLines *lines, const GinRules *rules, int totals[GIN_MAX_SEATS])
{
  static const char *const examples[] = { "score 90 80", "score 90 80 70", "score 90 80 90 80" };
  const int sides = gin_rules_count_sides (rules);

  for (GinSeat seat = 0; seat < rules->players; seat++)
    {
      /* Partners' figures need to be given only once. */
      if (seat >= sides && gin_lines_peek (lines) == NULL)
        totals[seat] = totals[seat - sides];
      else if (!gin_lines_expect_word (lines, examples[rules->players - GIN_MIN_SEATS])
               || !gin_lines_read_number (lines, rules->variant->scores_melds ? -MAX_TOTAL : 0,
                                          MAX_TOTAL, &totals[seat]))
        return false;
      if (totals[seat] != totals[gin_rules_side (rules, seat)])
        return gin_lines_fail (lines, GIN_FAULT_PARTNERS_DIFFER);
    }
  return true;
}

bool
gin_lines_read_dealer (GinLines *lines, int players, GinSeat *dealer)
{
  static const char example[] = "deal dealer 2";

  if (!gin_lines_expect_word (lines, example))
    return false;
  if (!g_str_equal (gin_lines_take (lines), "dealer"))
    return gin_lines_fail (lines, GIN_FAULT_INCOMPLETE);
  return gin_lines_read_seat (lines, example, players, dealer);
}

bool
gin_lines_read_hand (GinLines *lines, GinCards used, int size, GinCards *hand)
{
  if (!gin_lines_read_cards (lines, used, hand) || !gin_lines_expect_end (lines))
    return false;
  return gin_cards_count (*hand) == size
         || gin_lines_fail_with (lines, GIN_FAULT_HAND_SIZE, gin_cards_count (*hand), size);
}
