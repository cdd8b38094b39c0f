/* The Preferences dialog. Each change takes effect at once. */
#pragma once

#include <adwaita.h>

#define GIN_TYPE_PREFERENCES (gin_preferences_get_type ())
G_DECLARE_FINAL_TYPE (GinPreferences, gin_preferences, GIN, PREFERENCES, AdwBin)

void gin_preferences_present (GtkWidget *parent, GSettings *settings);
