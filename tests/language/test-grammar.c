/* Forms of nouns, with the German catalogue. */
#include "model/base/gin-grammar.h"
#include "model/base/gin-words.h"
#include "model/text/gin-narrator.h"
#include "model/text/gin-rules-text.h"
#include "support/gin-test.h"
#include "util/gin-language.h"

static void
assert_taken (char *text, const char *expected)
{
  g_assert_cmpstr (text, ==, expected);
  g_free (text);
}

static const char *
the (const char *code)
{
  return gin_words_the_card (gin_test_card (code));
}

static void
test_gender_and_case (void)
{
  const char *const refusals[][2] = {
    { "JC", "Den Kreuz-Buben können Sie nicht abwerfen: Sie haben ihn gerade genommen." },
    { "QH", "Die Herz-Dame können Sie nicht abwerfen: Sie haben sie gerade genommen." },
    { "AS", "Das Pik-Ass können Sie nicht abwerfen: Sie haben es gerade genommen." },
  };
  const GinView view = gin_test_view (GIN_TEST_START, 0);
  const GinNarrator narrator = gin_narrator_with_seat_names (&view);

  for (size_t i = 0; i < G_N_ELEMENTS (refusals); i++)
    {
      const GinMove move = gin_move (GIN_MOVE_DISCARD, 0, gin_test_card (refusals[i][0]));

      assert_taken (gin_narrator_refusal (&narrator, &move, GIN_REFUSED_JUST_TAKEN),
                    refusals[i][1]);
    }
  assert_taken (gin_narrator_play (gin_test_cards ("TC JC"), gin_test_cards ("7C 8C 9C"),
                                   (GinJokerNames){ 0 }),
                "Die Kreuz-Zehn und den Kreuz-Buben an Sieben bis Neun in Kreuz anlegen.");
  assert_taken (gin_words_sentence ("%s, %s{zu}.", the ("KD"), the ("7D")),
                "Der Karo-König, zur Karo-Sieben.");
}

static void
test_what_lacks_a_form (void)
{
  assert_taken (gin_words_format ("%s{von}, %s{von}", gin_bot_name (2, 1), "Sam"),
                "des Computers, von Sam");
  assert_taken (gin_words_format ("%s{unknown} %s{Plain}", the ("KD"), "über"),
                "der Karo-König Über");
  assert_taken (gin_words_format ("<%s{empty}>", gin_grammar_noun ("word|stray|empty=")), "<>");
  assert_taken (gin_words_format ("<%s{Plain}> {%d}", "", 1), "<> {1}");
}

static void
test_a_name_stays_text (void)
{
  assert_taken (gin_words_format ("%s{von} %s{acc}", "%1$s{acc}|von=\\1%n", the ("KD")),
                "von %1$s{acc}|von=\\1%n den Karo-König");
}

static void
test_short_names (void)
{
  gin_words_use_short_names (true);
  assert_taken (gin_words_format ("%s{Acc} %s{zu} %s{it}", the ("JC"), the ("TD"), the ("KS")),
                "KrB zu Ka10 sie");
  gin_words_use_short_names (false);
}

int
main (int argc, char **argv)
{
  gin_language_init ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/grammar/gender-and-case", test_gender_and_case);
  g_test_add_func ("/grammar/what-lacks-a-form", test_what_lacks_a_form);
  g_test_add_func ("/grammar/a-name-stays-text", test_a_name_stays_text);
  g_test_add_func ("/grammar/short-names", test_short_names);
  return g_test_run ();
}
