/* The Preferences dialog. Each change takes effect at once. */
#pragma once

#include <adwaita.h>

#define GIN_TYPE_PREFERENCES_DIALOG (gin_preferences_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GinPreferencesDialog, gin_preferences_dialog, GIN, PREFERENCES_DIALOG, AdwBin)

void gin_preferences_dialog_present (GtkWidget *parent, GSettings *settings);
