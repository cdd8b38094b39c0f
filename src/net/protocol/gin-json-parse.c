#include "net/protocol/gin-json.h"

#include <string.h>

/* More digits than this could wrap around inside json-glib. */
enum
{
  MAX_DIGITS = 18
};

typedef struct
{
  const char *at;
} Scanner;

static bool scan_value (Scanner *scanner, int depth);

static bool
skip (Scanner *scanner, const char *word)
{
  if (strncmp (scanner->at, word, strlen (word)) != 0)
    return false;
  scanner->at += strlen (word);
  return true;
}

static bool
skip_token (Scanner *scanner, const char *token)
{
  scanner->at += strspn (scanner->at, " \t\r\n");
  return skip (scanner, token);
}

static bool
scan_digits (Scanner *scanner)
{
  const size_t count = strspn (scanner->at, "0123456789");

  scanner->at += count;
  return count > 0 && count <= MAX_DIGITS;
}

static bool
scan_number (Scanner *scanner)
{
  skip (scanner, "-");
  if (!skip (scanner, "0") && !scan_digits (scanner))
    return false;
  if (skip (scanner, ".") && !scan_digits (scanner))
    return false;
  if (!skip (scanner, "e") && !skip (scanner, "E"))
    return true;
  if (!skip (scanner, "+"))
    skip (scanner, "-");
  return scan_digits (scanner);
}

/* The code unit of a Unicode escape, or 0 if there is none here. */
static int
scan_code_unit (Scanner *scanner)
{
  int unit = 0;

  if (!skip (scanner, "\\u"))
    return 0;
  for (int i = 0; i < 4; i++)
    {
      if (!g_ascii_isxdigit (*scanner->at))
        return 0;
      unit = unit * 16 + g_ascii_xdigit_value (*scanner->at++);
    }
  return unit;
}

/* Refuses what would not be text in C: NUL, and half a surrogate pair. */
static bool
scan_escape (Scanner *scanner)
{
  if (scanner->at[1] != '\0' && strchr ("\"\\/bfnrt", scanner->at[1]) != NULL)
    {
      scanner->at += 2;
      return true;
    }

  const int unit = scan_code_unit (scanner);

  if ((unit & 0xFC00) == 0xD800)
    return (scan_code_unit (scanner) & 0xFC00) == 0xDC00;
  return unit != 0 && (unit & 0xFC00) != 0xDC00;
}

/* From just after the opening quote. */
static bool
scan_string (Scanner *scanner)
{
  while (!skip (scanner, "\""))
    if (*scanner->at == '\\' ? !scan_escape (scanner) : (unsigned char) *scanner->at++ < ' ')
      return false;
  return true;
}

static bool
scan_items (Scanner *scanner, int depth, const char *close)
{
  if (depth > GIN_MAX_JSON_DEPTH)
    return false;
  if (skip_token (scanner, close))
    return true;
  do
    {
      if (*close == '}'
          && !(skip_token (scanner, "\"") && scan_string (scanner) && skip_token (scanner, ":")))
        return false;
      if (!scan_value (scanner, depth))
        return false;
    }
  while (skip_token (scanner, ","));
  return skip_token (scanner, close);
}

static bool
scan_value (Scanner *scanner, int depth)
{
  if (skip_token (scanner, "{"))
    return scan_items (scanner, depth + 1, "}");
  if (skip (scanner, "["))
    return scan_items (scanner, depth + 1, "]");
  if (skip (scanner, "\""))
    return scan_string (scanner);
  return skip (scanner, "true") || skip (scanner, "false") || skip (scanner, "null")
         || scan_number (scanner);
}

JsonObject *
gin_json_parse (const char *text, size_t length)
{
  if (length == 0 || length > GIN_MAX_MESSAGE_BYTES || !g_utf8_validate_len (text, length, NULL))
    return NULL;

  g_autofree char *terminated = g_strndup (text, length);
  g_autoptr (JsonParser) parser = json_parser_new ();
  Scanner scanner = { terminated };

  if (!skip_token (&scanner, "{") || !scan_items (&scanner, 1, "}") || !skip_token (&scanner, "")
      || *scanner.at != '\0'
      || !json_parser_load_from_data (parser, terminated, (gssize) length, NULL))
    return NULL;
  return json_node_dup_object (json_parser_get_root (parser));
}
