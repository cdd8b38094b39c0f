#include "ui/base/gin-graphics.h"
#include "ui/gin-application.h"
#include "util/gin-language.h"

#include <glib/gi18n.h>

int
main (int argc, char **argv)
{
  gin_graphics_choose ("/dev");
  gin_language_init ();
  g_set_application_name (_ ("Gin Rummy"));

  g_autoptr (GinApplication) application = gin_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
