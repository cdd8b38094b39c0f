/* How the match stands, and what can be done now.
 *
 * Properties: title (the game), progress (hand number and target), rule (in force), prompt,
 * deadwood (text), bench (why the seat has no cards, if it has none), can-pass, can-knock,
 * knock-label, can-skip, between-hands, match-over. */
#pragma once

#include "model/base/gin-model.h"
#include "model/text/gin-narrator.h"

#define GIN_TYPE_TABLE_MODEL (gin_table_model_get_type ())
G_DECLARE_FINAL_TYPE (GinTableModel, gin_table_model, GIN, TABLE_MODEL, GinModel)

void gin_table_model_update (GinTableModel *self, const GinNarrator *narrator, bool can_skip);
