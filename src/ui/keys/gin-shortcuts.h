/* The list of keys. GTK's own shortcuts window cannot be read row by row. */
#pragma once

#include <adwaita.h>

#define GIN_TYPE_SHORTCUTS (gin_shortcuts_get_type ())
G_DECLARE_FINAL_TYPE (GinShortcuts, gin_shortcuts, GIN, SHORTCUTS, AdwBin)

void gin_shortcuts_present (GtkWidget *parent);
