#include "gin-config.h"

#include "util/gin-language.h"

#include "util/gin-exe-path.h"

#include <glib.h>
#include <libintl.h>
#include <locale.h>

/* A program that runs from the build tree has the catalogues beside it. */
static char *
find_catalogues (void)
{
  g_autofree char *built = gin_exe_path ("../po");

  return g_strdup (g_file_test (built, G_FILE_TEST_IS_DIR) ? built : GIN_LOCALE_DIR);
}

void
gin_language_init (void)
{
  g_autofree char *folder = find_catalogues ();

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
