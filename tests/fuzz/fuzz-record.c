/* A record, read whole and as a bot reads it. What is accepted must survive being written out. */
#include "engine/gin-record.h"
#include "engine/gin-seat-parser.h"
#include "fuzz/fuzz.h"
#include "model/text/gin-parse-error-text.h"

static void
word_fault (const GinParseError *parse_error)
{
  g_autofree char *message = gin_parse_error_message (parse_error, "file");

  g_assert_true (g_utf8_validate (message, -1, NULL));
  g_assert_null (strpbrk (message, "\033\r\n"));
}

static void
read_as_a_seat (const uint8_t *data, size_t size)
{
  g_autoptr (GinTokenizer) tokenizer = gin_tokenizer_new ();
  GinSeatParser reader;

  gin_seat_parser_init (&reader, 0);
  gin_tokenizer_feed (tokenizer, data, size);
  gin_tokenizer_close (tokenizer);
  while (gin_tokenizer_next (tokenizer) && gin_seat_parser_follow (&reader, tokenizer))
    continue;
  if (gin_tokenizer_error (tokenizer)->code != GIN_PARSE_ERROR_NONE)
    word_fault (gin_tokenizer_error (tokenizer));
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  GinParseError parse_error;
  g_autoptr (GinRecord) record = gin_record_read (data, size, &parse_error);

  read_as_a_seat (data, size);
  if (record == NULL)
    {
      word_fault (&parse_error);
      return 0;
    }

  g_autofree char *text = gin_record_write (record);
  g_autoptr (GinRecord) again = gin_record_read (text, strlen (text), &parse_error);

  g_assert_nonnull (again);

  g_autofree char *same = gin_record_write (again);

  g_assert_cmpstr (same, ==, text);
  return 0;
}
