/* A record, read whole and as a bot reads it. What is accepted must survive being written out. */
#include "engine/gin-record.h"
#include "engine/gin-seat-reader.h"
#include "fuzz/fuzz.h"
#include "model/text/gin-faults.h"

static void
word_fault (const GinFault *fault)
{
  g_autofree char *message = gin_fault_message (fault, "file");

  g_assert_true (g_utf8_validate (message, -1, NULL));
  g_assert_null (strpbrk (message, "\033\r\n"));
}

static void
read_as_a_seat (const uint8_t *data, size_t size)
{
  g_autoptr (GinLines) lines = gin_lines_new ();
  GinSeatReader reader;

  gin_seat_reader_init (&reader, 0);
  gin_lines_feed (lines, data, size);
  gin_lines_close (lines);
  while (gin_lines_next (lines) && gin_seat_reader_follow (&reader, lines))
    continue;
  if (gin_lines_fault (lines)->code != GIN_FAULT_NONE)
    word_fault (gin_lines_fault (lines));
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  GinFault fault;
  g_autoptr (GinRecord) record = gin_record_read (data, size, &fault);

  read_as_a_seat (data, size);
  if (record == NULL)
    {
      word_fault (&fault);
      return 0;
    }

  g_autofree char *text = gin_record_write (record);
  g_autoptr (GinRecord) again = gin_record_read (text, strlen (text), &fault);

  g_assert_nonnull (again);

  g_autofree char *same = gin_record_write (again);

  g_assert_cmpstr (same, ==, text);
  return 0;
}
