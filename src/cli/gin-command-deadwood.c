#include "cli/gin-cli-json.h"
#include "cli/gin-cli.h"
#include "engine/gin-solver.h"
#include "engine/gin-tokenizer.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef struct
{
  GinMelds melds;
  GinCards loose;
  GinCard discard;
} Answer;

static void
print_json (const Answer *answer)
{
  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "deadwood", gin_cards_value (answer->loose));
  json_object_set_array_member (object, "melds", gin_json_melds (&answer->melds));
  json_object_set_array_member (object, "unmelded", gin_json_cards (answer->loose));
  gin_json_set_card (object, "discard", answer->discard);
  gin_json_print (object);
}

static void
print_text (const Answer *answer)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < answer->melds.count; i++)
    {
      g_string_append_c (text, '[');
      gin_cards_write (answer->melds.melds[i], text);
      g_string_append (text, "] ");
    }
  gin_cards_write (answer->loose, text);
  g_strchomp (text->str);
  if (answer->discard == GIN_NO_CARD)
    gin_cli_print ("%d\t%s", gin_cards_value (answer->loose), text->str);
  else
    gin_cli_print ("%d\t%s, discard %s", gin_cards_value (answer->loose), text->str,
                   gin_card_code (answer->discard));
}

static bool
answer_line (GinTokenizer *tokenizer, gpointer call)
{
  const GinRules rules = gin_rules_standard (NULL);
  const int with_draw = gin_rules_hand_size (&rules) + 1;
  GinView view;
  GinCards hand = 0;

  if (!gin_tokenizer_read_cards (tokenizer, 0, &hand) || !gin_tokenizer_expect_end (tokenizer))
    return false;
  if (gin_cards_count (hand) > with_draw)
    return gin_tokenizer_fail_with (tokenizer, GIN_PARSE_ERROR_TOO_MANY_CARDS,
                                    gin_cards_count (hand), with_draw);

  gin_view_init (&view, &rules, 0);

  Answer answer = { .discard = gin_view_best_discard (
                        &view, hand, gin_cards_count (hand) == with_draw ? hand : 0) };

  hand = gin_cards_without (hand, answer.discard);
  answer.melds = gin_solver_arrange (GIN_ACES_LOW, hand);
  answer.loose = hand & ~gin_melds_cards (&answer.melds);
  (((const GinInvocation *) call)->json ? print_json : print_text) (&answer);
  return true;
}

static GinExit
run (GinInvocation *call)
{
  if (!gin_cli_parse (call, NULL))
    return GIN_EXIT_USAGE;

  return gin_cli_converse (call->arguments[1] != NULL ? call->arguments[1] : "-", answer_line,
                           call);
}

const GinCommand gin_command_deadwood = {
  "deadwood", "[FILE]", N_ ("Print the lowest deadwood for each line of cards"), 0, 1, run
};
