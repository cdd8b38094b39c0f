/* The list of keys. GTK's own shortcuts window cannot be read row by row. */
#pragma once

#include <adwaita.h>

#define GIN_TYPE_SHORTCUTS_DIALOG (gin_shortcuts_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GinShortcutsDialog, gin_shortcuts_dialog, GIN, SHORTCUTS_DIALOG, AdwBin)

void gin_shortcuts_dialog_present (GtkWidget *parent);
