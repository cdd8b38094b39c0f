#include "engine/gin-tokenizer.h"

#include <string.h>

enum
{
  MAX_QUOTED_CHARS = 24,
  END_OF_FILE_MARK = 0x1A,
  RED_HEART = 0x2764,
  RED_JOKER = 0x1F0BF,
  BLACK_JOKER = 0x1F0CF,
  REPLACEMENT_CHARACTER = 0xFFFD
};

typedef struct
{
  const char *typed; /* in the line */
  const char *typed_end;
  size_t plain; /* where what is left of it begins among the plain words */
  bool after_bracket;
} Word;

struct GinTokenizer
{
  GString *input;
  size_t start;   /* of the first line not yet read */
  size_t scanned; /* bytes past @start that are known to hold no line ending */
  bool is_utf8;   /* the start of the input has been looked at */
  bool closed;
  bool after_carriage_return;
  int lines_read;
  int line; /* the number of the last line that had words */
  char *typed;
  GString *plain; /* each word, and a NUL after it */
  int word_count;
  int words_taken;
  const Word *last; /* that was taken, or that a card was read from */
  Word words[GIN_MAX_LINE_WORDS];
  bool allows_jokers;
  GinJokerNames names; /* given in this line */

  GinParseError parse_error;
};

G_STATIC_ASSERT (MAX_QUOTED_CHARS * sizeof (gunichar) + sizeof "…"
                 <= sizeof ((GinParseError *) NULL)->word);

GinTokenizer *
gin_tokenizer_new (void)
{
  GinTokenizer *tokenizer = g_new0 (GinTokenizer, 1);

  tokenizer->input = g_string_new (NULL);
  tokenizer->plain = g_string_new (NULL);
  tokenizer->line = 1;
  return tokenizer;
}

void
gin_tokenizer_free (GinTokenizer *tokenizer)
{
  g_string_free (tokenizer->input, TRUE);
  g_string_free (tokenizer->plain, TRUE);
  g_free (tokenizer->typed);
  g_free (tokenizer);
}

void
gin_tokenizer_feed (GinTokenizer *tokenizer, const void *bytes, size_t length)
{
  g_string_erase (tokenizer->input, 0, (gssize) tokenizer->start);
  tokenizer->start = 0;
  g_string_append_len (tokenizer->input, bytes, (gssize) length);
}

void
gin_tokenizer_close (GinTokenizer *tokenizer)
{
  tokenizer->closed = true;
}

static bool
fail_unsplit (GinTokenizer *tokenizer, GinParseErrorCode code, int line)
{
  tokenizer->line = line;
  tokenizer->word_count = tokenizer->words_taken = 0;
  tokenizer->last = NULL;
  return gin_tokenizer_fail (tokenizer, code);
}

static bool
convert_from_utf16 (GinTokenizer *tokenizer)
{
  gsize taken = 0;
  gsize length = 0;

  if (tokenizer->input->len > GIN_MAX_TEXT_BYTES)
    return fail_unsplit (tokenizer, GIN_PARSE_ERROR_TOO_BIG, 1);
  if (!tokenizer->closed)
    return false;

  g_autofree char *text = g_convert (tokenizer->input->str, (gssize) tokenizer->input->len, "UTF-8",
                                     "UTF-16", &taken, &length, NULL);

  if (text == NULL)
    return fail_unsplit (tokenizer, GIN_PARSE_ERROR_NOT_TEXT, 1);
  g_string_append_len (g_string_truncate (tokenizer->input, 0), text, (gssize) length);
  return true;
}

static bool
ensure_utf8 (GinTokenizer *tokenizer)
{
  const char *start = tokenizer->input->str;

  if (!tokenizer->is_utf8 && (tokenizer->input->len >= 2 || tokenizer->closed))
    tokenizer->is_utf8 =
        !(g_str_has_prefix (start, "\xFF\xFE") || g_str_has_prefix (start, "\xFE\xFF"))
        || convert_from_utf16 (tokenizer);
  return tokenizer->is_utf8;
}

static bool
is_bracket (gunichar c)
{
  return c == '[' || c == ']';
}

static bool
separates_words (gunichar c)
{
  return c == ',' || c == '\v' || c == 0x85 || c == END_OF_FILE_MARK || is_bracket (c)
         || g_unichar_isspace (c);
}

/* Byte-order marks, zero-width spaces, and the selectors that make a suit an emoji. */
static bool
is_invisible (gunichar c)
{
  return g_unichar_type (c) == G_UNICODE_FORMAT || c == 0xFE0E || c == 0xFE0F;
}

static void
append_plainly (GString *plain, gunichar c)
{
  /* The black and the white symbols from U+2660, and the rows of playing cards from U+1F0A0, which
   * have a knight after the jack. */
  static const char suits[] = "shdcshdc";
  static const char ranks[] = "?a23456789tj?qk?";

  if (c < 0x80)
    g_string_append_c (plain, g_ascii_tolower ((char) c));
  else if (c >= 0x2660 && c <= 0x2667)
    g_string_append_c (plain, suits[c - 0x2660]);
  else if (c == RED_JOKER || c == BLACK_JOKER)
    g_string_append (plain, c == RED_JOKER ? "jr" : "jb");
  else if (c >= 0x1F0A0 && c <= 0x1F0DF)
    g_string_append_printf (plain, "%c%c", ranks[c % 16], suits[(c - 0x1F0A0) / 16]);
  else
    g_string_append_c (plain, c == RED_HEART ? 'h' : '?');
}

/* Whether @c belongs with the joker before it, as in "JR = 5S". */
static bool
goes_on_naming (const GString *plain, gunichar c)
{
  const char *end = plain->str + plain->len - MIN (plain->len, c == '=' ? 2 : 3);

  return g_strv_contains (c == '=' ? (const char *const[]){ "jr", "jb", NULL }
                                   : (const char *const[]){ "jr=", "jb=", NULL },
                          end);
}

static bool
split_words (GinTokenizer *tokenizer)
{
  bool in_word = false;
  bool after_bracket = false;

  tokenizer->word_count = tokenizer->words_taken = 0;
  tokenizer->last = NULL;
  tokenizer->names = (GinJokerNames){ 0 };
  g_string_truncate (tokenizer->plain, 0);
  for (const char *at = tokenizer->typed; *at != '\0' && *at != '#'; at = g_utf8_next_char (at))
    {
      const gunichar c = g_utf8_get_char (at);

      after_bracket |= is_bracket (c);
      /* Latin-1's no-break space is not UTF-8. Before a word, such a byte could be a sign. */
      if (separates_words (c) || (in_word && c == REPLACEMENT_CHARACTER))
        in_word = false;
      else if (!is_invisible (c))
        {
          if ((!in_word && !goes_on_naming (tokenizer->plain, c)) || c == '/')
            {
              if (tokenizer->word_count == GIN_MAX_LINE_WORDS)
                return fail_unsplit (tokenizer, GIN_PARSE_ERROR_LINE_TOO_LONG,
                                     tokenizer->lines_read);
              g_string_append_c (tokenizer->plain, '\0');
              tokenizer->words[tokenizer->word_count++] =
                  (Word){ at, at, tokenizer->plain->len, after_bracket };
            }
          append_plainly (tokenizer->plain, c);
          tokenizer->words[tokenizer->word_count - 1].typed_end = g_utf8_next_char (at);
          in_word = c != '/';
          after_bracket = false;
        }
    }
  return true;
}

/* Whether the first @length bytes of @line end with a line ending. */
static bool
is_whole_line (const char *line, size_t length)
{
  const char *last = line + length - 1;

  return *last == '\n' || *last == '\r'
         || (length >= 3 && last[-2] == '\xE2'
             && (memcmp (last - 2, "\u2028", 3) == 0 || memcmp (last - 2, "\u2029", 3) == 0));
}

/* Splits the next line into words, if all of it has arrived. */
static bool
read_line (GinTokenizer *tokenizer)
{
  const char *line = tokenizer->input->str + tokenizer->start;
  const size_t available = tokenizer->input->len - tokenizer->start;
  bool whole = false;

  while (!whole && tokenizer->scanned < available)
    {
      if (line[tokenizer->scanned] == '\0')
        return fail_unsplit (tokenizer, GIN_PARSE_ERROR_NOT_TEXT, tokenizer->lines_read + 1);
      whole = is_whole_line (line, ++tokenizer->scanned);
      if (!whole && tokenizer->scanned > GIN_MAX_TEXT_BYTES)
        return fail_unsplit (tokenizer, GIN_PARSE_ERROR_LINE_TOO_LONG, tokenizer->lines_read + 1);
    }
  if (!whole && (!tokenizer->closed || tokenizer->scanned == 0))
    return false;

  const bool completes_crlf = tokenizer->after_carriage_return && line[0] == '\n';

  if (!completes_crlf && tokenizer->lines_read < G_MAXINT - 1)
    tokenizer->lines_read++;
  tokenizer->after_carriage_return = line[tokenizer->scanned - 1] == '\r';
  g_free (tokenizer->typed);
  tokenizer->typed = g_utf8_make_valid (line, (gssize) tokenizer->scanned);
  tokenizer->start += tokenizer->scanned;
  tokenizer->scanned = 0;
  return split_words (tokenizer);
}

bool
gin_tokenizer_next (GinTokenizer *tokenizer)
{
  if (tokenizer->parse_error.code != GIN_PARSE_ERROR_NONE || !ensure_utf8 (tokenizer))
    return false;
  while (read_line (tokenizer))
    if (tokenizer->word_count > 0)
      {
        tokenizer->line = tokenizer->lines_read;
        return true;
      }
  return false;
}

const char *
gin_tokenizer_peek (const GinTokenizer *tokenizer)
{
  return tokenizer->words_taken < tokenizer->word_count
             ? tokenizer->plain->str + tokenizer->words[tokenizer->words_taken].plain
             : NULL;
}

const char *
gin_tokenizer_take (GinTokenizer *tokenizer)
{
  const char *word = gin_tokenizer_peek (tokenizer);

  if (word != NULL)
    tokenizer->last = &tokenizer->words[tokenizer->words_taken++];
  return word;
}

GinParseError *
gin_tokenizer_error (GinTokenizer *tokenizer)
{
  return &tokenizer->parse_error;
}

static void
quote_word (const Word *word, GinParseError *parse_error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const char *at = word->typed;

  for (int count = 0; at < word->typed_end && count < MAX_QUOTED_CHARS; count++)
    {
      const gunichar c = g_utf8_get_char (at);

      if (!is_invisible (c))
        g_string_append_unichar (text, g_unichar_isprint (c) ? c : REPLACEMENT_CHARACTER);
      at = g_utf8_next_char (at);
    }
  g_snprintf (parse_error->word, sizeof parse_error->word, "%s%s", text->str,
              at < word->typed_end ? "…" : "");
}

bool
gin_tokenizer_fail (GinTokenizer *tokenizer, GinParseErrorCode code)
{
  tokenizer->parse_error.code = code;
  tokenizer->parse_error.line = tokenizer->line;
  if (tokenizer->last != NULL)
    quote_word (tokenizer->last, &tokenizer->parse_error);
  return false;
}

bool
gin_tokenizer_fail_with (GinTokenizer *tokenizer, GinParseErrorCode code, int first, int second)
{
  tokenizer->parse_error.numbers[0] = first;
  tokenizer->parse_error.numbers[1] = second;
  return gin_tokenizer_fail (tokenizer, code);
}

bool
gin_tokenizer_expect_word (GinTokenizer *tokenizer, const char *example)
{
  tokenizer->parse_error.example = example;
  return gin_tokenizer_peek (tokenizer) != NULL
         || gin_tokenizer_fail (tokenizer, GIN_PARSE_ERROR_INCOMPLETE);
}

bool
gin_tokenizer_expect_end (GinTokenizer *tokenizer)
{
  return gin_tokenizer_take (tokenizer) == NULL
         || gin_tokenizer_fail (tokenizer, GIN_PARSE_ERROR_EXTRA_WORD);
}

bool
gin_tokenizer_read_number (GinTokenizer *tokenizer, int min, int max, int *number)
{
  const char *word = gin_tokenizer_take (tokenizer);
  gint64 value = 0;

  if (word == NULL || !g_ascii_string_to_signed (word, 10, min, max, &value, NULL))
    return gin_tokenizer_fail_with (tokenizer, GIN_PARSE_ERROR_NUMBER, min, max);
  *number = (int) value;
  return true;
}

/* A joker may be followed by its name. */
static GinCard
scan_card (const char **text, GinJokerNames *names)
{
  const GinCard card = gin_card_scan (text);

  if (!gin_card_is_joker (card) || **text != '=')
    return card;

  ++*text;

  return gin_joker_scan_name (names, card, text) ? card : GIN_NO_CARD;
}

static bool
is_all_cards (const char *word)
{
  GinJokerNames names;

  while (*word != '\0')
    if (scan_card (&word, &names) == GIN_NO_CARD)
      return false;

  return true;
}

void
gin_tokenizer_allow_jokers (GinTokenizer *tokenizer, bool allows)
{
  tokenizer->allows_jokers = allows;
}

GinJokerNames
gin_tokenizer_get_names (const GinTokenizer *tokenizer)
{
  return tokenizer->names;
}

/* Takes one card from a word that may run several together. */
static GinCard
take_card (GinTokenizer *tokenizer)
{
  const char *rest = gin_tokenizer_take (tokenizer);

  if (rest == NULL || !is_all_cards (rest))
    return GIN_NO_CARD;

  const GinCard card = scan_card (&rest, &tokenizer->names);

  if (*rest != '\0')
    {
      Word *word = &tokenizer->words[--tokenizer->words_taken];

      word->plain = (size_t) (rest - tokenizer->plain->str);
      word->after_bracket = false;
    }
  return card;
}

bool
gin_tokenizer_read_card (GinTokenizer *tokenizer, GinCards used, GinCard *card)
{
  *card = take_card (tokenizer);
  tokenizer->parse_error.card = *card;
  if (*card == GIN_NO_CARD)
    return gin_tokenizer_fail (tokenizer, GIN_PARSE_ERROR_NOT_A_CARD);
  if (gin_card_is_joker (*card) && !tokenizer->allows_jokers)
    return gin_tokenizer_fail (tokenizer, GIN_PARSE_ERROR_NO_JOKERS);
  return !gin_cards_has (used, *card)
         || gin_tokenizer_fail (tokenizer, GIN_PARSE_ERROR_REPEATED_CARD);
}

static bool
read_cards (GinTokenizer *tokenizer, GinCards used, bool stops_at_bracket, GinCards *cards)
{
  *cards = 0;
  do
    {
      GinCard card = GIN_NO_CARD;

      if (!gin_tokenizer_read_card (tokenizer, used | *cards, &card))
        return false;
      *cards |= gin_cards_of (card);
    }
  while (gin_tokenizer_peek (tokenizer) != NULL
         && !g_str_equal (gin_tokenizer_peek (tokenizer), "/")
         && !(stops_at_bracket && tokenizer->words[tokenizer->words_taken].after_bracket));
  return true;
}

bool
gin_tokenizer_read_cards (GinTokenizer *tokenizer, GinCards used, GinCards *cards)
{
  return read_cards (tokenizer, used, false, cards);
}

bool
gin_tokenizer_read_meld (GinTokenizer *tokenizer, GinCards *meld)
{
  return read_cards (tokenizer, 0, true, meld);
}
