#include "util/gin-plain-text.h"

/* Controls, line breaks, and the marks that would turn the text around them. */
static bool
is_unsafe (gunichar c)
{
  return g_unichar_iscntrl (c) || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
}

/* Besides spaces, the characters that a font draws as nothing. */
static bool
is_blank (gunichar c)
{
  static const gunichar fillers[] = { 0x00AD, 0x115F, 0x2065, 0x2800, 0x3164, 0xFFA0, 0x1D159 };

  for (size_t i = 0; i < G_N_ELEMENTS (fillers); i++)
    if (c == fillers[i])
      return true;
  return g_unichar_isspace (c) || g_unichar_iszerowidth (c) || (c >= 0xFFF0 && c <= 0xFFFC)
         || (c >= 0xE0000 && c <= 0xE0FFF);
}

bool
gin_text_is_safe (const char *text, int max_chars)
{
  if (text == NULL || *text == '\0' || g_utf8_strlen (text, -1) > max_chars)
    return false;
  for (; *text != '\0'; text = g_utf8_next_char (text))
    if (is_unsafe (g_utf8_get_char (text)))
      return false;
  return true;
}

bool
gin_text_is_plain (const char *text, int max_chars)
{
  if (!gin_text_is_safe (text, max_chars))
    return false;
  for (; *text != '\0'; text = g_utf8_next_char (text))
    if (!is_blank (g_utf8_get_char (text)))
      return true;
  return false;
}

char *
gin_text_make_plain (const char *text, int max_chars)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *plain = g_string_new (NULL);

  for (const char *at = g_strstrip (valid); *at != '\0' && max_chars-- > 0;
       at = g_utf8_next_char (at))
    {
      const gunichar c = g_utf8_get_char (at);

      g_string_append_unichar (plain, !is_unsafe (c) ? c : g_unichar_isspace (c) ? ' ' : 0xFFFD);
    }
  return g_string_free (plain, FALSE);
}
