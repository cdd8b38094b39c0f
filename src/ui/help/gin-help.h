/* How to Play: in the desktop's help viewer where that can show it, and otherwise in a dialog
 * that reads the same pages. */
#pragma once

#include <adwaita.h>

#define GIN_TYPE_HELP (gin_help_get_type ())
G_DECLARE_FINAL_TYPE (GinHelp, gin_help, GIN, HELP, AdwBin)

/* @page is the id of a page in help/C. Each game has one of its own name. */
void gin_help_present (GtkWindow *parent, const char *page);
