/* What the fuzzers share. tests/fuzz/run builds and runs them. */
#pragma once

#include "net/protocol/gin-json.h"

#include <string.h>

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

typedef struct
{
  const char *next;
  const char *end;
} FuzzLines;

/* Takes the next line as a message, which is NULL if it is no JSON object. */
static inline bool
fuzz_next_message (FuzzLines *lines, JsonObject **message)
{
  if (lines->next >= lines->end)
    return false;

  const char *stop = memchr (lines->next, '\n', (size_t) (lines->end - lines->next));
  const size_t length = (size_t) ((stop != NULL ? stop : lines->end) - lines->next);

  g_clear_pointer (message, json_object_unref);
  *message = gin_json_parse (lines->next, length);
  lines->next += length + (stop != NULL);
  return true;
}
