/* What is remembered between runs. Each rule is stored under its option's name. */
#pragma once

#include "bot/gin-bot.h"

#include <gio/gio.h>

/* Finds the schema where it is installed, or else in the build tree that the program is in. */
GSettings *gin_settings_new (void);

GinRules gin_settings_get_rules (GSettings *settings);
void gin_settings_set_rules (GSettings *settings, const GinRules *rules);

GinLevel gin_settings_get_level (GSettings *settings);
void gin_settings_set_level (GSettings *settings, GinLevel level);

/* The pause before each of the computer's moves. */
guint gin_settings_get_pace_ms (GSettings *settings);
