#include "engine/gin-tokenizer.h"
#include "support/gin-test.h"

#include <string.h>

#define CLEAN                                                                                      \
  "game gin\noption target 150\nscore 10 20\n" GIN_TEST_DEAL (                                     \
      GIN_TEST_JUNK, "2C") "stock TH\n1 take\n1 knock KD\n"

static void
assert_reads_clean (const void *bytes, size_t length)
{
  g_autoptr (GinRecord) clean = gin_test_record (CLEAN);
  GinParseError parse_error;
  g_autoptr (GinRecord) typed = gin_record_read (bytes, length, &parse_error);

  g_assert_cmpint (parse_error.code, ==, GIN_PARSE_ERROR_NONE);

  g_autofree char *expected = gin_record_write (clean);
  g_autofree char *actual = gin_record_write (typed);

  g_assert_cmpstr (actual, ==, expected);
}

static void
test_writes_everything_out (void)
{
  g_autoptr (GinRecord) record = gin_test_record (CLEAN);
  g_autofree char *text = gin_record_write (record);

  g_assert_cmpstr (
      text, ==,
      "game gin\noption target 150\nscore 10 20\ndeal dealer 2\n"
      "hand 1 9C 9D KD 5H 6H 7H 9S JS QS KS\nhand 2 AC 3C 8C KC 2D 7D TD 4H QH 6S\nupcard 2C\n"
      "stock TH 4C 5C 6C 7C TC JC QC AD 3D 4D 5D 6D 8D JD QD AH 2H 3H 8H 9H JH KH AS 2S 3S 4S 5S "
      "7S 8S TS\n"
      "1 take 2C\n1 knock KD melds 5H 6H 7H / 9C 9D 9S / JS QS KS\n");
  assert_reads_clean (text, strlen (text));
}

static void
test_typed_forms (void)
{
  static const char *const changes[][2] = {
    { "\n", "\r\n" },
    { "\n", "\r" },
    { "\n", "\r\r\n" },
    { "\n", " \t\n\n" },
    { "\n", "\u2028" },
    { "\n", " # caf\xE9 \xFF\n" },
    { " ", "\t" },
    { " ", "\u00A0" },
    { " ", "\xA0" },
    { " ", " \u202F " },
    { " ", " \u200B" },
    { "H ", "h, " },
    { "S ", "S," },
    { "game gin", "\uFEFFGAME Gin" },
    { "game gin", "# A note\ngame gin\nplayers 2\noption hollywood off" },
    { "TD", "10D" },
    { "H", "♥" },
    { "C", "♣\uFE0F" },
    { "D", "♢" },
    { "S", "♠" },
    { "H", "❤\uFE0F" },
    { "5H 6H 7H 9C 9D 9S JS QS KS KD", "H5 h6 ♥7 C9 D9 S9 SJ SQ SK DK" },
    { "5H 6H 7H 9C 9D 9S JS QS KS KD", "5h6h7h9c9d9sJsQsKsKd" },
    { "5H 6H 7H 9C 9D 9S JS QS KS KD", "🂵 🂶 🂷 🃙🃉🂩 🂫 🂭 🂮 🃎" },
    { "5H 6H 7H 9C 9D 9S JS QS KS KD", "[5H 6H 7H] [9C 9D 9S][JS QS KS] KD" },
    { "8C TD QH", "c8d10hQ" },
    { "stock TH", "stock 10h4c5c6c7c10cJcQcAd3d4d5d6d8dJdQd" },
    { "knock KD", "knock 🃎 melds [5H 6H 7H] [9c9d9s] / [JS QS KS]" },
    { "knock KD\n", "Knock KD" },
    { "knock KD\n", "knock KD\n\x1A" },
    { "knock KD", "knock KD melds 7H 5H 6H/9C 9D 9S /KS QS JS" },
    { "stock TH", "stock\nstock TH\nstock 4C" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (GString) text = g_string_new (CLEAN);

      g_assert_cmpuint (g_string_replace (text, changes[i][0], changes[i][1], 0), >, 0);
      assert_reads_clean (text->str, text->len);
    }
}

static void
test_utf16 (void)
{
  static const char *const encodings[] = { "UTF-16LE", "UTF-16BE" };
  g_autoptr (GString) text = g_string_new ("\uFEFF# 🂡\n" CLEAN);

  g_string_replace (text, "H", "♥", 0);
  g_string_replace (text, "\n", "\r\n", 0);
  for (size_t i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      gsize length = 0;
      g_autofree char *bytes =
          g_convert (text->str, -1, encodings[i], "UTF-8", NULL, &length, NULL);

      assert_reads_clean (bytes, length);
    }
}

static void
test_faults_name_their_line (void)
{
  static const struct
  {
    const char *text;
    GinParseErrorCode code;
    int line;
    const char *word;
  } cases[] = {
    { "", GIN_PARSE_ERROR_GAME_FIRST, 1 },
    { "\r\n\r\ndeal dealer 1\r\n", GIN_PARSE_ERROR_GAME_FIRST, 3 },
    { "game Poker", GIN_PARSE_ERROR_UNKNOWN_GAME, 1, "Poker" },
    { "game", GIN_PARSE_ERROR_INCOMPLETE, 1 },
    { "game gin rummy", GIN_PARSE_ERROR_EXTRA_WORD, 1, "rummy" },
    { "game gin\n", GIN_PARSE_ERROR_NO_DEAL, 1 },
    { "game gin\nplayers 5", GIN_PARSE_ERROR_PLAYERS, 2, "5" },
    { "game gin\noption colour red", GIN_PARSE_ERROR_UNKNOWN_OPTION, 2, "colour" },
    { "game gin\noption target 0", GIN_PARSE_ERROR_NUMBER, 2, "0" },
    { "game gin\noption target 5001", GIN_PARSE_ERROR_NUMBER, 2, "5001" },
    { "game gin\noption target 1,000", GIN_PARSE_ERROR_EXTRA_WORD, 2, "000" },
    { "game gin\noption target 99999999999999999999", GIN_PARSE_ERROR_NUMBER, 2 },
    { "game gin\noption bonuses maybe", GIN_PARSE_ERROR_OPTION_VALUE, 2, "maybe" },
    { "game gin\nscore 10", GIN_PARSE_ERROR_INCOMPLETE, 2 },
    { "game gin\nscore -1 0", GIN_PARSE_ERROR_NUMBER, 2, "-1" },
    { "game gin\ndeal 2", GIN_PARSE_ERROR_INCOMPLETE, 2 },
    { "game gin\ndeal dealer 3", GIN_PARSE_ERROR_SEAT, 2, "3" },
    { "game gin\n" GIN_TEST_HAND_1, GIN_PARSE_ERROR_OUTSIDE_DEAL, 2, "hand" },
    { "game gin\ndeal dealer 1\nhand 1 AS 2S", GIN_PARSE_ERROR_HAND_SIZE, 3 },
    { "game gin\ndeal dealer 1\nhand 1 AS 1S", GIN_PARSE_ERROR_NOT_A_CARD, 3, "1S" },
    { "game gin\ndeal dealer 1\nhand 1 5h6h7", GIN_PARSE_ERROR_NOT_A_CARD, 3, "5h6h7" },
    { "game gin\ndeal dealer 1\nhand 1 🂬", GIN_PARSE_ERROR_NOT_A_CARD, 3, "🂬" },
    { "game gin\ndeal dealer 1\nhand 1 5hH5", GIN_PARSE_ERROR_REPEATED_CARD, 3 },
    { "game 500-rum\nscore \x96"
      "10 0",
      GIN_PARSE_ERROR_NUMBER, 2, "\uFFFD10" },
    { GIN_TEST_START "1 take\n1 discard KdKs", GIN_PARSE_ERROR_EXTRA_WORD, 7, "KdKs" },
    { "game gin\ndeal dealer 1\nhand 1 AS as", GIN_PARSE_ERROR_REPEATED_CARD, 3 },
    { "game gin\ndeal dealer 1\n" GIN_TEST_HAND_1 GIN_TEST_HAND_1, GIN_PARSE_ERROR_REPEATED_HAND,
      4 },
    { "game gin\ndeal dealer 1\n" GIN_TEST_HAND_1 "upcard AS", GIN_PARSE_ERROR_MISSING_HAND, 4 },
    { "game gin\ndeal dealer 1\n" GIN_TEST_HAND_1 "hand 2 " GIN_TEST_JUNK "\n1 take",
      GIN_PARSE_ERROR_MISSING_UPCARD, 5 },
    { GIN_TEST_START "stock 2C", GIN_PARSE_ERROR_REPEATED_CARD, 6 },
    { GIN_TEST_START "1 take\nstock AS", GIN_PARSE_ERROR_OUTSIDE_DEAL, 7 },
    { GIN_TEST_START "option target 50", GIN_PARSE_ERROR_TOO_LATE, 6 },
    { GIN_TEST_START "game gin", GIN_PARSE_ERROR_SECOND_GAME, 6 },
    { GIN_TEST_START "take", GIN_PARSE_ERROR_UNKNOWN_WORD, 6, "take" },
    { GIN_TEST_START "0 take", GIN_PARSE_ERROR_SEAT, 6, "0" },
    { GIN_TEST_START "1 fold", GIN_PARSE_ERROR_UNKNOWN_MOVE, 6, "fold" },
    { GIN_TEST_START "1 pass 2C", GIN_PARSE_ERROR_EXTRA_WORD, 6, "2C" },
    { GIN_TEST_START "1 take\n1 discard", GIN_PARSE_ERROR_INCOMPLETE, 7 },
    { GIN_TEST_START "1 take\n1 knock KD melds 5H 6H 7H /", GIN_PARSE_ERROR_INCOMPLETE, 7 },
    { GIN_TEST_START "1 \033c", GIN_PARSE_ERROR_UNKNOWN_MOVE, 6, "\uFFFDc" },
    { GIN_TEST_START "abcdefghijklmnopqrstuvwxyz", GIN_PARSE_ERROR_UNKNOWN_WORD, 6,
      "abcdefghijklmnopqrstuvwx…" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      GinParseError parse_error;

      g_test_message ("Case %zu", (gsize) i);
      g_assert_null (gin_record_read (cases[i].text, strlen (cases[i].text), &parse_error));
      g_assert_cmpint (parse_error.code, ==, cases[i].code);
      g_assert_cmpint (parse_error.line, ==, cases[i].line);
      if (cases[i].word != NULL)
        g_assert_cmpstr (parse_error.word, ==, cases[i].word);
    }
}

static void
test_limits (void)
{
  g_autoptr (GString) text = g_string_new (CLEAN "#");
  GinParseError parse_error;

  while (text->len < GIN_MAX_TEXT_BYTES)
    g_string_append_c (text, 'x');
  assert_reads_clean (text->str, text->len);
  g_assert_null (gin_record_read (text->str, text->len + 1, &parse_error));
  g_assert_cmpint (parse_error.code, ==, GIN_PARSE_ERROR_TOO_BIG);

  g_string_assign (text, "game gin\nscore");
  for (int i = 0; i < GIN_MAX_LINE_WORDS; i++)
    g_string_append (text, " 1");
  g_assert_null (gin_record_read (text->str, text->len, &parse_error));
  g_assert_cmpint (parse_error.code, ==, GIN_PARSE_ERROR_LINE_TOO_LONG);

  g_assert_null (gin_record_read ("g\0a\0m\0e\0", 8, &parse_error));
  g_assert_cmpint (parse_error.code, ==, GIN_PARSE_ERROR_NOT_TEXT);
}

static void
test_bytes_may_come_one_at_a_time (void)
{
  static const char text[] = "\uFEFFA♠ 10♦\r\n\r\nlast";
  g_autoptr (GinTokenizer) tokenizer = gin_tokenizer_new ();
  g_autoptr (GString) seen = g_string_new (NULL);

  for (size_t i = 0; i < sizeof text; i++)
    {
      if (text[i] != '\0')
        gin_tokenizer_feed (tokenizer, &text[i], 1);
      else
        gin_tokenizer_close (tokenizer);
      while (gin_tokenizer_next (tokenizer))
        while (gin_tokenizer_peek (tokenizer) != NULL)
          g_string_append_printf (seen, "<%s>", gin_tokenizer_take (tokenizer));
    }
  gin_tokenizer_fail (tokenizer, GIN_PARSE_ERROR_EXTRA_WORD);
  g_assert_cmpstr (seen->str, ==, "<as><10d><last>");
  g_assert_cmpint (gin_tokenizer_error (tokenizer)->line, ==, 3);
}

/* Whatever a damaged record turns into, it is refused by a line or reads and writes stably. */
static void
test_damaged_records (void)
{
  uint64_t random = 5;

  for (int i = 0; i < 5000; i++)
    {
      char text[] = CLEAN;
      GinParseError parse_error;

      for (int hits = 1 + i % 3; hits > 0; hits--)
        {
          const int other = (unsigned char) text[gin_random_below (&random, sizeof text - 1)];

          text[gin_random_below (&random, sizeof text - 1)] =
              (char) (i % 2 ? gin_random_below (&random, 256) : other);
        }

      g_autoptr (GinRecord) record = gin_record_read (text, sizeof text - 1, &parse_error);

      if (record == NULL)
        {
          g_assert_cmpint (parse_error.line, >=, 1);
          g_assert_true (g_utf8_validate (parse_error.word, -1, NULL));
          continue;
        }

      g_autofree char *once = gin_record_write (record);
      g_autoptr (GinRecord) again = gin_test_record (once);
      g_autofree char *twice = gin_record_write (again);

      g_assert_cmpstr (once, ==, twice);
    }
}

static void
test_rules_alone_are_read_back (void)
{
  GinRules read;

  for (int i = 0; i < 6 * GIN_N_VARIANTS; i++)
    {
      GinRules rules =
          gin_rules_for_table (gin_variant_get ((GinVariantId) (i / 6)), GIN_MIN_SEATS + i % 3);

      for (GinOption option = 0; i % 2 == 1 && option < GIN_N_OPTIONS; option++)
        if (gin_rules_offer (&rules, option))
          rules.options[option] = gin_option_spec (option)->max;

      g_autofree char *text = gin_rules_write (&rules);

      g_assert_true (gin_rules_read (text, &read));
      g_assert_true (read.variant == rules.variant && read.players == rules.players);
      gin_assert_same_bytes (read.options, rules.options, sizeof rules.options);
    }
  g_assert_false (gin_rules_read ("", &read));
  g_assert_false (gin_rules_read ("game gin\noption target many\n", &read));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/record/writes-everything-out", test_writes_everything_out);
  g_test_add_func ("/record/typed-forms", test_typed_forms);
  g_test_add_func ("/record/utf16", test_utf16);
  g_test_add_func ("/record/faults-name-their-line", test_faults_name_their_line);
  g_test_add_func ("/record/limits", test_limits);
  g_test_add_func ("/record/bytes-may-come-one-at-a-time", test_bytes_may_come_one_at_a_time);
  g_test_add_func ("/record/damaged-records", test_damaged_records);
  g_test_add_func ("/record/rules-alone-are-read-back", test_rules_alone_are_read_back);
  return g_test_run ();
}
