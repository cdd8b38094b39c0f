#include "model/base/gin-grammar.h"

#include "util/gin-i18n.h"

/* While a sentence is formatted, these fence a form's name and its noun. Names and chat never hold
 * control characters. */
#define OPEN "\001"
#define MIDDLE "\002"
#define CLOSE "\003"

/* From "form=plain noun" to the noun in that form. All its strings are interned. Each thread has
 * its own, since each may have its own language. */
static GHashTable *
get_forms (void)
{
  static GPrivate forms = G_PRIVATE_INIT ((GDestroyNotify) g_hash_table_unref);

  if (g_private_get (&forms) == NULL)
    g_private_set (&forms, g_hash_table_new (g_str_hash, g_str_equal));
  return g_private_get (&forms);
}

/* Compiling costs more than all the rest of a sentence, so it is done once and kept in @regex. */
static const GRegex *
compile_once (GRegex **regex, const char *pattern, GRegexCompileFlags flags)
{
  if (g_once_init_enter (regex))
    g_once_init_leave (regex, g_regex_new (pattern, flags, 0, NULL));
  return *regex;
}

bool
gin_grammar_starts_with_sound_of_i (const char *word)
{
  static GRegex *sound;

  return g_regex_match (compile_once (&sound, "^h?(í|i(?![aeo]))", G_REGEX_CASELESS), word, 0,
                        NULL);
}

static void
learn (const char *plain, const char *entry)
{
  const char *equals = strchr (entry, '=');

  if (equals == NULL)
    return;

  g_autofree char *key = g_strdup_printf ("%.*s=%s", (int) (equals - entry), entry, plain);

  g_hash_table_insert (get_forms (), (gpointer) g_intern_string (key),
                       (gpointer) g_intern_string (equals + 1));
}

const char *
gin_grammar_noun (const char *translation)
{
  if (strchr (translation, '|') == NULL)
    return g_intern_string (translation);

  g_auto (GStrv) parts = g_strsplit (translation, "|", -1);

  for (char **entry = parts + 1; *entry != NULL; entry++)
    learn (parts[0], *entry);
  return g_intern_string (parts[0]);
}

static const char *
recall (const char *form, const char *plain)
{
  g_autofree char *key = g_strconcat (form, "=", plain, NULL);

  return g_hash_table_lookup (get_forms (), key);
}

static void
append_form (GString *text, const char *form, const char *plain)
{
  /* Translators: the forms of whatever has none of its own, such as a friend's name, a meld, a list
   * or a card's short name: "%1$s|de=de %1$s|it=la". See docs/translating.md. */
  const char *any = gin_grammar_noun (C_ ("any other noun", "%1$s"));
  const char *own = recall (form, plain);
  const char *general = recall (form, any);
  g_autoptr (GString) made = g_string_new (general != NULL ? general : any);

  g_string_replace (made, "%1$s", plain, 0);
  g_string_append (text, own != NULL ? own : made->str);
}

void
gin_grammar_capitalize (GString *text, gsize position)
{
  const char *letter = text->str + position;

  if (*letter == '\0')
    return;

  const gunichar capital = g_unichar_totitle (g_utf8_get_char (letter));

  g_string_erase (text, (gssize) position, g_utf8_next_char (letter) - letter);
  g_string_insert_unichar (text, (gssize) position, capital);
}

static gboolean
decline (const GMatchInfo *match, GString *text, gpointer data)
{
  g_autofree char *form = g_match_info_fetch (match, 1);
  g_autofree char *plain = g_match_info_fetch (match, 2);
  const bool capital = g_ascii_isupper (*form);
  const gsize start = text->len;

  *form = g_ascii_tolower (*form);
  append_form (text, form, plain);
  if (capital && g_utf8_validate (text->str + start, -1, NULL))
    gin_grammar_capitalize (text, start);
  return FALSE;
}

/* The format is the catalogue's, which was checked against the source's, with fences added. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral"

char *
gin_grammar_format (const char *format, va_list arguments)
{
  if (strchr (format, '{') == NULL)
    return g_strdup_vprintf (format, arguments);

  static GRegex *request;
  static GRegex *fenced;

  compile_once (&request, "(%(?:\\d\\$)?s)\\{(\\w+)\\}", G_REGEX_RAW);
  compile_once (&fenced, OPEN "(\\w+)" MIDDLE "(.*?)" CLOSE, G_REGEX_RAW);

  g_autofree char *marked =
      g_regex_replace (request, format, -1, 0, OPEN "\\2" MIDDLE "\\1" CLOSE, 0, NULL);
  g_autofree char *text = g_strdup_vprintf (marked, arguments);

  return g_regex_replace_eval (fenced, text, -1, 0, 0, decline, NULL, NULL);
}

#pragma GCC diagnostic pop
