/* How to Play: in the desktop's help viewer where that can show it, and otherwise in a dialog
 * that reads the same pages: an installed translation, or the originals in the program's resources.
 */
#pragma once

#include <adwaita.h>

#define GIN_TYPE_HELP (gin_help_get_type ())
G_DECLARE_FINAL_TYPE (GinHelp, gin_help, GIN, HELP, AdwBin)

void gin_help_present (GtkWindow *parent);
