/* The macros of <glib/gi18n.h>, for code that may be speaking to a browser. They give the program's
 * own language, unless the calling thread has chosen another. */
#pragma once

#include "util/gin-catalogue.h"

/* NULL goes back to the program's language. */
void gin_i18n_use_in_thread (const GinCatalogue *catalogue);

const char *gin_translate (const char *english) G_GNUC_FORMAT (1);
const char *gin_translate_in (const char *context, const char *english) G_GNUC_FORMAT (2);
const char *gin_translate_plural (const char *singular, const char *plural, gulong number)
    G_GNUC_FORMAT (1) G_GNUC_FORMAT (2);

/* xgettext looks for these names. */
#define _(english) gin_translate (english)
#define C_(context, english) gin_translate_in (context, english)
#define N_(english) (english)
#define NC_(context, english) (english)
#define ngettext(singular, plural, number) gin_translate_plural (singular, plural, number)
