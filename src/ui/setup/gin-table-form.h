/* All that a host decides: the game, who fills each seat, and the rules. */
#pragma once

#include "net/protocol/gin-request.h"

#include <adwaita.h>

#define GIN_TYPE_TABLE_FORM (gin_table_form_get_type ())
G_DECLARE_FINAL_TYPE (GinTableForm, gin_table_form, GIN, TABLE_FORM, AdwBin)

void gin_table_form_set_rules (GinTableForm *self, const GinRules *rules);
GinTablePlan gin_table_form_get_plan (GinTableForm *self);

/* Whether any seat is left for a friend. */
bool gin_table_form_expects_friend (GinTableForm *self);
