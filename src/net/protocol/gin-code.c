#include "net/protocol/gin-code.h"

#include "util/gin-seeds.h"

#include <string.h>

enum
{
  MAX_TEXT_BYTES = 64 * 1024
};

/* Crockford's base 32, which has no two characters that look alike. */
static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/* One step of a checksum in GF(32). It catches any one wrong character, and any swap of two. */
static int
fold (int sum, int digit)
{
  return (sum << 1 ^ (sum & 0x10 ? 0x25 : 0)) ^ digit;
}

void
gin_digits_append_check (char *digits)
{
  int sum = 0;

  for (; *digits != '\0'; digits++)
    sum = fold (sum, (int) (strchr (alphabet, *digits) - alphabet));
  digits[0] = alphabet[fold (sum, 0)];
  digits[1] = '\0';
}

void
gin_digits_make (char *digits, int length)
{
  gin_digits_encode (gin_seed_new_secret ().bytes, digits, length - 1);
  gin_digits_append_check (digits);
}

void
gin_digits_encode (const guint8 *bytes, char *digits, int length)
{
  for (int i = 0; i < length; i++)
    {
      int digit = 0;

      for (int bit = 5 * i; bit < 5 * (i + 1); bit++)
        digit = digit << 1 | (bytes[bit / 8] >> (7 - bit % 8) & 1);
      digits[i] = alphabet[digit];
    }
  digits[length] = '\0';
}

GinCode
gin_code_new (void)
{
  GinCode code;

  gin_digits_make (code.text, GIN_CODE_LENGTH);
  return code;
}

char *
gin_text_flatten (const char *text, char space)
{
  g_autofree char *valid = g_utf8_make_valid (text, (gssize) strnlen (text, MAX_TEXT_BYTES));
  GString *flat = g_string_new (NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    {
      const gunichar c = g_utf8_get_char (at);

      if (g_unichar_type (c) == G_UNICODE_DASH_PUNCTUATION || c == 0x2212)
        g_string_append_c (flat, '-');
      else if (g_unichar_isspace (c) && space != '\0')
        g_string_append_c (flat, space);
      else if (!g_unichar_isspace (c) && c != '>' && g_unichar_type (c) != G_UNICODE_FORMAT)
        g_string_append_unichar (flat, g_unichar_tolower (c));
    }
  return g_string_free (flat, FALSE);
}

static int
digit_of (char letter)
{
  const int upper = letter == 'o'                    ? '0'
                    : letter == 'i' || letter == 'l' ? '1'
                                                     : g_ascii_toupper (letter);
  const char *place = letter != '\0' ? strchr (alphabet, upper) : NULL;

  return place != NULL ? (int) (place - alphabet) : -1;
}

GinNetError
gin_digits_read (const char **text, char *digits, int length)
{
  int sum = 0;

  memset (digits, 0, (size_t) length + 1);
  for (int i = 0; i < length; i++)
    {
      *text += strspn (*text, "-,");

      const int digit = digit_of (**text);

      if (digit < 0)
        return GIN_NET_ERROR_SHORT_CODE;
      digits[i] = alphabet[digit];
      sum = fold (sum, digit);
      ++*text;
    }
  return sum == 0 ? GIN_NET_ERROR_NONE : GIN_NET_ERROR_MISTYPED_CODE;
}

GinNetError
gin_digits_parse (const char *text, char *digits, int length)
{
  g_autofree char *flat = gin_text_flatten (text, '\0');
  const char *rest = flat;
  const GinNetError net_error = gin_digits_read (&rest, digits, length);

  return rest[strspn (rest, "-.,\"'")] == '\0' ? net_error : GIN_NET_ERROR_SHORT_CODE;
}

GinNetError
gin_code_parse (const char *text, GinCode *code)
{
  return gin_digits_parse (text, code->text, GIN_CODE_LENGTH);
}

char *
gin_digits_format (const char *digits)
{
  GString *text = g_string_new (NULL);

  for (size_t i = 0; i < strlen (digits); i += GIN_CODE_GROUP)
    g_string_append_printf (text, "%s%.*s", i > 0 ? "-" : "", GIN_CODE_GROUP, digits + i);
  return g_string_free (text, FALSE);
}

char *
gin_code_format (const GinCode *code)
{
  return gin_digits_format (code->text);
}
