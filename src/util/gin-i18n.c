#include "util/gin-i18n.h"

static _Thread_local const GinCatalogue *chosen;

void
gin_i18n_use_in_thread (const GinCatalogue *catalogue)
{
  chosen = catalogue;
}

const char *
gin_translate (const char *english)
{
  const char *translation =
      chosen != NULL ? gin_catalogue_translate (chosen, english) : g_dgettext (NULL, english);

  return translation != NULL ? translation : english;
}

const char *
gin_translate_in (const char *context, const char *english)
{
  if (chosen == NULL)
    return g_dpgettext2 (NULL, context, english);

  g_autofree char *key = g_strconcat (context, "\004", english, NULL);
  const char *translation = gin_catalogue_translate (chosen, key);

  return translation != NULL ? translation : english;
}

const char *
gin_translate_plural (const char *singular, const char *plural, gulong number)
{
  if (chosen == NULL)
    return g_dngettext (NULL, singular, plural, number);

  const char *form = gin_catalogue_translate (chosen, singular);

  if (form == NULL)
    return number == 1 ? singular : plural;
  for (gulong skipped = chosen->find_plural (number); skipped > 0; skipped--)
    form += strlen (form) + 1;
  return form;
}
