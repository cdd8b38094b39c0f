#include "engine/gin-record.h"

static void
write_rules (const GinRules *rules, GString *out)
{
  const GinRules standard = gin_rules_for_table (rules->variant, rules->players);

  g_string_append_printf (out, "game %s\n", rules->variant->name);
  if (rules->players != GIN_MIN_SEATS)
    g_string_append_printf (out, "players %d\n", rules->players);

  for (GinOption option = 0; option < GIN_N_OPTIONS; option++)
    {
      const GinOptionSpec *spec = gin_option_spec (option);
      const int value = rules->options[option];

      if (value == standard.options[option])
        continue;
      if (spec->words != NULL)
        g_string_append_printf (out, "option %s %s\n", spec->name, spec->words[value]);
      else
        g_string_append_printf (out, "option %s %d\n", spec->name, value);
    }
}

static void
write_deal (const GinDeal *deal, GString *out)
{
  g_string_append_printf (out, "deal dealer %d\n", deal->dealer + 1);
  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    if (deal->hands[seat])
      {
        g_string_append_printf (out, "hand %d ", seat + 1);
        gin_cards_write (deal->hands[seat], out);
        g_string_append_c (out, '\n');
      }
  if (deal->upcard != GIN_NO_CARD)
    g_string_append_printf (out, "upcard %s\n", gin_card_code (deal->upcard));
  g_string_append (out, "stock");
  for (int i = 0; i < deal->stock_count; i++)
    g_string_append_printf (out, " %s", gin_card_code (deal->stock[i]));
}

static void
write_step (const GinStep *step, int players, GString *out)
{
  switch (step->type)
    {
    case GIN_STEP_SCORE:
      g_string_append (out, "score");
      for (GinSeat seat = 0; seat < players; seat++)
        g_string_append_printf (out, " %d", step->totals[seat]);
      break;
    case GIN_STEP_DEAL:
      write_deal (&step->deal, out);
      break;
    case GIN_STEP_MOVE:
      g_string_append_printf (out, "%d ", step->move.seat + 1);
      gin_move_write (&step->move, out);
      break;
    }
  g_string_append_c (out, '\n');
}

char *
gin_record_write (const GinRecord *record)
{
  const GinRules *rules = &record->match.table.rules;
  GString *out = g_string_new (NULL);

  write_rules (rules, out);
  for (guint i = 0; i < record->steps->len; i++)
    write_step (&g_array_index (record->steps, GinStep, i), rules->players, out);
  return g_string_free (out, FALSE);
}

char *
gin_rules_write (const GinRules *rules)
{
  g_autoptr (GinRecord) record = gin_record_new (rules);

  return gin_record_write (record);
}
