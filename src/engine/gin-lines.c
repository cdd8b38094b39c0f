#include "engine/gin-lines.h"

#include <string.h>

typedef enum
{
  ENCODING_UNKNOWN,
  ENCODING_BYTES,
  ENCODING_UTF16_LE,
  ENCODING_UTF16_BE
} Encoding;

/* Longer than any word of the notation, so a shortened word never passes for one. */
enum
{
  MAX_WORD_CHARS = 24,
  END_OF_FILE_MARK = 0x1A,
  REPLACEMENT_CHARACTER = 0xFFFD
};

typedef struct
{
  int length;
  char typed[MAX_WORD_CHARS * 4 + 4];
  char plain[MAX_WORD_CHARS + 1];
} Word;

struct GinLines
{
  GByteArray *bytes;
  size_t start;   /* of the first line not yet read */
  size_t scanned; /* bytes past @start that are known to hold no line ending */
  Encoding encoding;
  bool closed;
  bool after_carriage_return;
  int lines_read;
  int line; /* the number of the last line that had words */
  int word_count;
  int words_taken;
  Word words[GIN_MAX_LINE_WORDS];
  GinFault fault;
};

G_STATIC_ASSERT (sizeof ((Word *) NULL)->typed <= sizeof ((GinFault *) NULL)->word);

GinLines *
gin_lines_new (void)
{
  GinLines *lines = g_new0 (GinLines, 1);

  lines->bytes = g_byte_array_new ();
  lines->line = 1;
  return lines;
}

void
gin_lines_free (GinLines *lines)
{
  g_byte_array_unref (lines->bytes);
  g_free (lines);
}

void
gin_lines_feed (GinLines *lines, const void *bytes, size_t length)
{
  if (lines->start > 0)
    g_byte_array_remove_range (lines->bytes, 0, (guint) lines->start);
  lines->start = 0;
  g_byte_array_append (lines->bytes, bytes, (guint) length);
}

void
gin_lines_close (GinLines *lines)
{
  lines->closed = true;
}

static bool
detect_encoding (GinLines *lines)
{
  const uint8_t *data = lines->bytes->data;

  if (lines->encoding != ENCODING_UNKNOWN)
    return true;
  if (lines->bytes->len < 2 && !lines->closed)
    return false;

  lines->encoding = ENCODING_BYTES;
  if (lines->bytes->len >= 2 && data[0] == 0xFF && data[1] == 0xFE)
    lines->encoding = ENCODING_UTF16_LE;
  else if (lines->bytes->len >= 2 && data[0] == 0xFE && data[1] == 0xFF)
    lines->encoding = ENCODING_UTF16_BE;
  return true;
}

static size_t
unit_size (const GinLines *lines)
{
  return lines->encoding == ENCODING_BYTES ? 1 : 2;
}

/* Decodes the character at @at and returns its size in bytes, or 0 if it has not all arrived.
 * A byte that is not UTF-8 is Latin-1: that is how older editors save an accent in a comment. */
static size_t
decode (const GinLines *lines, size_t at, gunichar *character)
{
  const size_t available = lines->bytes->len - at;

  if (available < unit_size (lines))
    return 0;

  const uint8_t *data = lines->bytes->data + at;

  if (lines->encoding != ENCODING_BYTES)
    {
      *character = lines->encoding == ENCODING_UTF16_LE ? (gunichar) (data[0] | data[1] << 8)
                                                        : (gunichar) (data[1] | data[0] << 8);
      return 2;
    }

  *character = data[0] < 0x80 ? data[0]
                              : g_utf8_get_char_validated ((const char *) data, (gssize) available);
  if (*character == (gunichar) -2 && !lines->closed && available < 4)
    return 0;
  if (g_unichar_validate (*character))
    return (size_t) g_unichar_to_utf8 (*character, NULL);
  *character = data[0];
  return 1;
}

static bool
ends_line (gunichar c)
{
  return c == '\n' || c == '\r' || c == 0x2028 || c == 0x2029;
}

static bool
separates_words (gunichar c)
{
  return c == ',' || c == '\v' || c == 0x85 || c == END_OF_FILE_MARK || g_unichar_isspace (c);
}

/* Byte-order marks, zero-width spaces, and the selectors that make a suit an emoji. */
static bool
is_invisible (gunichar c)
{
  return g_unichar_type (c) == G_UNICODE_FORMAT || c == 0xFE0E || c == 0xFE0F;
}

static char
plain_letter (gunichar c)
{
  /* The black and the white suit symbols, from U+2660. */
  static const char suits[] = "shdcshdc";

  if (c >= 0x2660 && c <= 0x2667)
    return suits[c - 0x2660];
  if (c < 0x80)
    return g_ascii_tolower ((char) c);
  return '?';
}

static void
append_to_word (Word *word, gunichar c)
{
  if (word->length > MAX_WORD_CHARS)
    return;

  char *end = word->typed + strlen (word->typed);

  if (word->length == MAX_WORD_CHARS)
    c = 0x2026;
  else
    word->plain[word->length] = plain_letter (c);
  word->length++;
  g_unichar_to_utf8 (g_unichar_isprint (c) ? c : REPLACEMENT_CHARACTER, end);
}

static bool
fail_unsplit (GinLines *lines, GinFaultCode code, int line)
{
  lines->line = line;
  lines->word_count = lines->words_taken = 0;
  return gin_lines_fail (lines, code);
}

static bool
split_words (GinLines *lines, size_t at, size_t end)
{
  bool in_word = false;
  gunichar c = 0;

  lines->word_count = lines->words_taken = 0;
  while (at < end)
    {
      at += decode (lines, at, &c);
      if (c == '#')
        break;
      if (is_invisible (c))
        continue;
      if (separates_words (c))
        {
          in_word = false;
          continue;
        }
      if (!in_word || c == '/')
        {
          if (lines->word_count == GIN_MAX_LINE_WORDS)
            return fail_unsplit (lines, GIN_FAULT_LINE_TOO_LONG, lines->lines_read);
          lines->words[lines->word_count++] = (Word){ 0 };
        }
      append_to_word (&lines->words[lines->word_count - 1], c);
      in_word = c != '/';
    }
  return true;
}

/* Splits the next line into words, if all of it has arrived. */
static bool
read_line (GinLines *lines)
{
  const size_t start = lines->start;
  gunichar c = 0;
  size_t size = 0;

  while ((size = decode (lines, start + lines->scanned, &c)) > 0 && !ends_line (c))
    {
      if (c == 0)
        return fail_unsplit (lines, GIN_FAULT_NOT_TEXT, lines->lines_read + 1);
      lines->scanned += size;
      if (lines->scanned > GIN_MAX_TEXT_BYTES)
        return fail_unsplit (lines, GIN_FAULT_LINE_TOO_LONG, lines->lines_read + 1);
    }
  if (size == 0 && (!lines->closed || lines->scanned == 0))
    return false;

  const size_t end = start + lines->scanned;
  const bool completes_crlf = lines->after_carriage_return && end == start && c == '\n';

  if (!completes_crlf && lines->lines_read < G_MAXINT - 1)
    lines->lines_read++;
  lines->after_carriage_return = c == '\r';
  lines->start = end + size;
  lines->scanned = 0;
  return split_words (lines, start, end);
}

bool
gin_lines_next (GinLines *lines)
{
  if (lines->fault.code != GIN_FAULT_NONE || !detect_encoding (lines))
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
  return lines->words_taken < lines->word_count ? lines->words[lines->words_taken].plain : NULL;
}

const char *
gin_lines_take (GinLines *lines)
{
  const char *word = gin_lines_peek (lines);

  if (word != NULL)
    lines->words_taken++;
  return word;
}

GinFault *
gin_lines_fault (GinLines *lines)
{
  return &lines->fault;
}

bool
gin_lines_fail (GinLines *lines, GinFaultCode code)
{
  lines->fault.code = code;
  lines->fault.line = lines->line;
  if (lines->words_taken > 0)
    g_strlcpy (lines->fault.word, lines->words[lines->words_taken - 1].typed,
               sizeof lines->fault.word);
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

  if (word == NULL || strlen (word) == MAX_WORD_CHARS
      || !g_ascii_string_to_signed (word, 10, min, max, &value, NULL))
    return gin_lines_fail_with (lines, GIN_FAULT_NUMBER, min, max);
  *number = (int) value;
  return true;
}

bool
gin_lines_read_card (GinLines *lines, GinCards used, GinCard *card)
{
  const char *word = gin_lines_take (lines);

  *card = word != NULL ? gin_card_parse (word) : GIN_NO_CARD;
  lines->fault.card = *card;
  if (*card == GIN_NO_CARD)
    return gin_lines_fail (lines, GIN_FAULT_NOT_A_CARD);
  return !gin_cards_has (used, *card) || gin_lines_fail (lines, GIN_FAULT_REPEATED_CARD);
}

bool
gin_lines_read_cards (GinLines *lines, GinCards used, GinCards *cards)
{
  *cards = 0;
  do
    {
      GinCard card = GIN_NO_CARD;

      if (!gin_lines_read_card (lines, used | *cards, &card))
        return false;
      *cards |= gin_cards_of (card);
    }
  while (gin_lines_peek (lines) != NULL && !g_str_equal (gin_lines_peek (lines), "/"));
  return true;
}
