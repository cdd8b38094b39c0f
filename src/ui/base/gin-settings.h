/* What is remembered between runs. Each rule is stored under its option's name. */
#pragma once

#include "bot/gin-bot.h"

#include <gtk/gtk.h>

/* Finds the schema where it is installed, or else in the build tree that the program is in. */
GSettings *gin_settings_new (void);

GinRules gin_settings_get_rules (GSettings *settings);
void gin_settings_set_rules (GSettings *settings, const GinRules *rules);

GinLevel gin_settings_get_level (GSettings *settings);
void gin_settings_set_level (GSettings *settings, GinLevel level);

/* The sets of rules that the player has named for a game. Setting one to NULL deletes it. */
GStrv gin_settings_list_rule_sets (GSettings *settings, const GinVariant *variant);
bool gin_settings_get_rule_set (GSettings *settings, const GinVariant *variant, const char *name,
                                GinRules *rules);
void gin_settings_set_rule_set (GSettings *settings, const GinVariant *variant, const char *name,
                                const GinRules *rules);

/* The rules for a table with a friend. Until one has been opened, they are the ones above. */
GinRules gin_settings_get_friend_rules (GSettings *settings);
void gin_settings_set_friend_rules (GSettings *settings, const GinRules *rules);

/* Gives @widget the style class of the chosen felt, in place of any others. */
void gin_settings_style_felt (GSettings *settings, GtkWidget *widget);

/* The pause before each of the computer's moves. */
guint gin_settings_get_pace_ms (GSettings *settings);
