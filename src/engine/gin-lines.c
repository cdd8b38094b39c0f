#include "engine/gin-lines.h"

#include <string.h>

enum
{
  MAX_QUOTED_CHARS = 24,
  END_OF_FILE_MARK = 0x1A,
  RED_HEART = 0x2764,
  REPLACEMENT_CHARACTER = 0xFFFD
};

typedef struct
{
  const char *typed; /* in the line */
  const char *typed_end;
  size_t plain; /* where what is left of it begins among the plain words */
  bool after_bracket;
} Word;

struct GinLines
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
  GinFault fault;
};

G_STATIC_ASSERT (MAX_QUOTED_CHARS * sizeof (gunichar) + sizeof "…"
                 <= sizeof ((GinFault *) NULL)->word);

GinLines *
gin_lines_new (void)
{
  GinLines *lines = g_new0 (GinLines, 1);

  lines->input = g_string_new (NULL);
  lines->plain = g_string_new (NULL);
  lines->line = 1;
  return lines;
}

void
gin_lines_free (GinLines *lines)
{
  g_string_free (lines->input, TRUE);
  g_string_free (lines->plain, TRUE);
  g_free (lines->typed);
  g_free (lines);
}

void
gin_lines_feed (GinLines *lines, const void *bytes, size_t length)
{
  g_string_erase (lines->input, 0, (gssize) lines->start);
  lines->start = 0;
  g_string_append_len (lines->input, bytes, (gssize) length);
}

void
gin_lines_close (GinLines *lines)
{
  lines->closed = true;
}

static bool
fail_unsplit (GinLines *lines, GinFaultCode code, int line)
{
  lines->line = line;
  lines->word_count = lines->words_taken = 0;
  lines->last = NULL;
  return gin_lines_fail (lines, code);
}

static bool
convert_from_utf16 (GinLines *lines)
{
  gsize taken = 0;
  gsize length = 0;

  if (lines->input->len > GIN_MAX_TEXT_BYTES)
    return fail_unsplit (lines, GIN_FAULT_TOO_BIG, 1);
  if (!lines->closed)
    return false;

  g_autofree char *text = g_convert (lines->input->str, (gssize) lines->input->len, "UTF-8",
                                     "UTF-16", &taken, &length, NULL);

  if (text == NULL)
    return fail_unsplit (lines, GIN_FAULT_NOT_TEXT, 1);
  g_string_append_len (g_string_truncate (lines->input, 0), text, (gssize) length);
  return true;
}

static bool
ensure_utf8 (GinLines *lines)
{
  const char *start = lines->input->str;

  if (!lines->is_utf8 && (lines->input->len >= 2 || lines->closed))
    lines->is_utf8 = !(g_str_has_prefix (start, "\xFF\xFE") || g_str_has_prefix (start, "\xFE\xFF"))
                     || convert_from_utf16 (lines);
  return lines->is_utf8;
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
  else if (c >= 0x1F0A0 && c <= 0x1F0DF)
    g_string_append_printf (plain, "%c%c", ranks[c % 16], suits[(c - 0x1F0A0) / 16]);
  else
    g_string_append_c (plain, c == RED_HEART ? 'h' : '?');
}

static bool
split_words (GinLines *lines)
{
  bool in_word = false;
  bool after_bracket = false;

  lines->word_count = lines->words_taken = 0;
  lines->last = NULL;
  g_string_truncate (lines->plain, 0);
  for (const char *at = lines->typed; *at != '\0' && *at != '#'; at = g_utf8_next_char (at))
    {
      const gunichar c = g_utf8_get_char (at);

      after_bracket |= is_bracket (c);
      /* Latin-1's no-break space is not UTF-8. Before a word, such a byte could be a sign. */
      if (separates_words (c) || (in_word && c == REPLACEMENT_CHARACTER))
        in_word = false;
      else if (!is_invisible (c))
        {
          if (!in_word || c == '/')
            {
              if (lines->word_count == GIN_MAX_LINE_WORDS)
                return fail_unsplit (lines, GIN_FAULT_LINE_TOO_LONG, lines->lines_read);
              g_string_append_c (lines->plain, '\0');
              lines->words[lines->word_count++] =
                  (Word){ at, at, lines->plain->len, after_bracket };
            }
          append_plainly (lines->plain, c);
          lines->words[lines->word_count - 1].typed_end = g_utf8_next_char (at);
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
read_line (GinLines *lines)
{
  const char *line = lines->input->str + lines->start;
  const size_t available = lines->input->len - lines->start;
  bool whole = false;

  while (!whole && lines->scanned < available)
    {
      if (line[lines->scanned] == '\0')
        return fail_unsplit (lines, GIN_FAULT_NOT_TEXT, lines->lines_read + 1);
      whole = is_whole_line (line, ++lines->scanned);
      if (!whole && lines->scanned > GIN_MAX_TEXT_BYTES)
        return fail_unsplit (lines, GIN_FAULT_LINE_TOO_LONG, lines->lines_read + 1);
    }
  if (!whole && (!lines->closed || lines->scanned == 0))
    return false;

  const bool completes_crlf = lines->after_carriage_return && line[0] == '\n';

  if (!completes_crlf && lines->lines_read < G_MAXINT - 1)
    lines->lines_read++;
  lines->after_carriage_return = line[lines->scanned - 1] == '\r';
  g_free (lines->typed);
  lines->typed = g_utf8_make_valid (line, (gssize) lines->scanned);
  lines->start += lines->scanned;
  lines->scanned = 0;
  return split_words (lines);
}

bool
gin_lines_next (GinLines *lines)
{
  if (lines->fault.code != GIN_FAULT_NONE || !ensure_utf8 (lines))
    return false;
  while (read_line (lines))
    if (lines->word_count > 0)
      {
        lines->line = lines->lines_read;
        return true;
      }
  return false;
}

const char *
gin_lines_peek (const GinLines *lines)
{
  return lines->words_taken < lines->word_count
             ? lines->plain->str + lines->words[lines->words_taken].plain
             : NULL;
}

const char *
gin_lines_take (GinLines *lines)
{
  const char *word = gin_lines_peek (lines);

  if (word != NULL)
    lines->last = &lines->words[lines->words_taken++];
  return word;
}

GinFault *
gin_lines_fault (GinLines *lines)
{
  return &lines->fault;
}

static void
quote_word (const Word *word, GinFault *fault)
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
  g_snprintf (fault->word, sizeof fault->word, "%s%s", text->str, at < word->typed_end ? "…" : "");
}

bool
gin_lines_fail (GinLines *lines, GinFaultCode code)
{
  lines->fault.code = code;
  lines->fault.line = lines->line;
  if (lines->last != NULL)
    quote_word (lines->last, &lines->fault);
  return false;
}

bool
gin_lines_fail_with (GinLines *lines, GinFaultCode code, int first, int second)
{
  lines->fault.numbers[0] = first;
  lines->fault.numbers[1] = second;
  return gin_lines_fail (lines, code);
}

bool
gin_lines_expect_word (GinLines *lines, const char *example)
{
  lines->fault.example = example;
  return gin_lines_peek (lines) != NULL || gin_lines_fail (lines, GIN_FAULT_INCOMPLETE);
}

bool
gin_lines_expect_end (GinLines *lines)
{
  return gin_lines_take (lines) == NULL || gin_lines_fail (lines, GIN_FAULT_EXTRA_WORD);
}

bool
gin_lines_read_number (GinLines *lines, int min, int max, int *number)
{
  const char *word = gin_lines_take (lines);
  gint64 value = 0;

  if (word == NULL || !g_ascii_string_to_signed (word, 10, min, max, &value, NULL))
    return gin_lines_fail_with (lines, GIN_FAULT_NUMBER, min, max);
  *number = (int) value;
  return true;
}

static bool
is_all_cards (const char *word)
{
  while (*word != '\0')
    if (gin_card_scan (&word) == GIN_NO_CARD)
      return false;
  return true;
}

/* Takes one card from a word that may run several together. */
static GinCard
take_card (GinLines *lines)
{
  const char *rest = gin_lines_take (lines);

  if (rest == NULL || !is_all_cards (rest))
    return GIN_NO_CARD;

  const GinCard card = gin_card_scan (&rest);

  if (*rest != '\0')
    {
      Word *word = &lines->words[--lines->words_taken];

      word->plain = (size_t) (rest - lines->plain->str);
      word->after_bracket = false;
    }
  return card;
}

bool
gin_lines_read_card (GinLines *lines, GinCards used, GinCard *card)
{
  *card = take_card (lines);
  lines->fault.card = *card;
  if (*card == GIN_NO_CARD)
    return gin_lines_fail (lines, GIN_FAULT_NOT_A_CARD);
  return !gin_cards_has (used, *card) || gin_lines_fail (lines, GIN_FAULT_REPEATED_CARD);
}

static bool
read_cards (GinLines *lines, GinCards used, bool stops_at_bracket, GinCards *cards)
{
  *cards = 0;
  do
    {
      GinCard card = GIN_NO_CARD;

      if (!gin_lines_read_card (lines, used | *cards, &card))
        return false;
      *cards |= gin_cards_of (card);
    }
  while (gin_lines_peek (lines) != NULL && !g_str_equal (gin_lines_peek (lines), "/")
         && !(stops_at_bracket && lines->words[lines->words_taken].after_bracket));
  return true;
}

bool
gin_lines_read_cards (GinLines *lines, GinCards used, GinCards *cards)
{
  return read_cards (lines, used, false, cards);
}

bool
gin_lines_read_meld (GinLines *lines, GinCards *meld)
{
  return read_cards (lines, 0, true, meld);
}
