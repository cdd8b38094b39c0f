/* Every translation, compiled into the program. gettext gives a process one language, and only if
 * the system has a locale for it, but a server speaks to each browser in its own. */
#pragma once

#include <glib.h>

typedef struct
{
  const char *english;     /* after its context and an EOT, if it has one */
  const char *translation; /* each plural form in turn, with a NUL after it */
} GinMessage;

typedef struct
{
  const char *language;       /* as HTML names it */
  const GinMessage *messages; /* sorted */
  size_t count;
  unsigned long (*find_plural) (unsigned long number);
} GinCatalogue;

/* English is the first, and has no messages. A NULL language ends the list. */
extern const GinCatalogue gin_catalogues[];

/* The one for a language tag such as "de-AT", or NULL. */
const GinCatalogue *gin_catalogue_find (const char *tag);

/* NULL if the catalogue lacks it. */
const char *gin_catalogue_translate (const GinCatalogue *catalogue, const char *english);
