/* The choice of a match's rules: presets, the target, and each option that applies. */
#pragma once

#include "engine/gin-rules.h"

#include <adwaita.h>

#define GIN_TYPE_RULES_FORM (gin_rules_form_get_type ())
G_DECLARE_FINAL_TYPE (GinRulesForm, gin_rules_form, GIN, RULES_FORM, AdwBin)

void gin_rules_form_set_rules (GinRulesForm *self, const GinRules *rules);

/* Goes over to the game and table of @standard. Options that still apply stay as they are, and so
 * does a target that was chosen for the same game. */
void gin_rules_form_set_game (GinRulesForm *self, const GinRules *standard);

GinRules gin_rules_form_get_rules (GinRulesForm *self);
