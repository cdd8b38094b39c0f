/* The sets of house rules that the player has saved for one game, and a place to name another.
 *
 * Signals: chosen (GinRules *), and saving, to which the handler answers with
 * gin_saved_rules_save(). */
#pragma once

#include "engine/gin-rules.h"

#include <adwaita.h>

#define GIN_TYPE_SAVED_RULES (gin_saved_rules_get_type ())
G_DECLARE_FINAL_TYPE (GinSavedRules, gin_saved_rules, GIN, SAVED_RULES, GtkBox)

void gin_saved_rules_show_game (GinSavedRules *self, const GinVariant *variant);
/* Keeps @rules under the name that has been typed, in place of any with that name. */
void gin_saved_rules_save (GinSavedRules *self, const GinRules *rules);
