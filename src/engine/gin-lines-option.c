#include "engine/gin-lines.h"

bool
gin_lines_expect_options_to_fit (GinLines *lines, const GinRules *rules)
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
         && gin_lines_expect_options_to_fit (lines, rules);
}
