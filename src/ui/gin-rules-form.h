/* The choice of a match's rules: presets, the target, and each option. */
#pragma once

#include "engine/gin-rules.h"

#include <adwaita.h>

#define GIN_TYPE_RULES_FORM (gin_rules_form_get_type ())
G_DECLARE_FINAL_TYPE (GinRulesForm, gin_rules_form, GIN, RULES_FORM, AdwBin)

void gin_rules_form_set_rules (GinRulesForm *self, const GinRules *rules);
GinRules gin_rules_form_get_rules (GinRulesForm *self);
