#include "util/gin-exe-path.h"

#include <glib.h>

char *
gin_exe_path (const char *path)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program != NULL ? program : "/");

  return g_canonicalize_filename (path, folder);
}
