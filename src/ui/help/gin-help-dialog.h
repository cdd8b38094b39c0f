/* How to Play: in the desktop's help viewer where that can show it, and otherwise in a dialog
 * that reads the same pages. */
#pragma once

#include <adwaita.h>

#define GIN_TYPE_HELP_DIALOG (gin_help_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GinHelpDialog, gin_help_dialog, GIN, HELP_DIALOG, AdwBin)

/* @page is the id of a page in help/C. Each game has one of its own name. */
void gin_help_dialog_present (GtkWindow *parent, const char *page);
