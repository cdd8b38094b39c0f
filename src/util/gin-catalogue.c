#include "util/gin-catalogue.h"

#include <stdlib.h>

const GinCatalogue *
gin_catalogue_find (const char *tag)
{
  const GinCatalogue *same_language = NULL;
  const size_t length = strcspn (tag, "-");

  for (const GinCatalogue *catalogue = gin_catalogues; catalogue->language != NULL; catalogue++)
    if (g_ascii_strcasecmp (catalogue->language, tag) == 0)
      return catalogue;
    else if (strcspn (catalogue->language, "-") == length
             && g_ascii_strncasecmp (catalogue->language, tag, length) == 0)
      same_language = catalogue;
  return same_language;
}

static int
compare_with_message (const void *english, const void *message)
{
  return strcmp (english, ((const GinMessage *) message)->english);
}

const char *
gin_catalogue_translate (const GinCatalogue *catalogue, const char *english)
{
  const GinMessage *message = catalogue->count > 0
                                  ? bsearch (english, catalogue->messages, catalogue->count,
                                             sizeof *message, compare_with_message)
                                  : NULL;

  return message != NULL ? message->translation : NULL;
}
