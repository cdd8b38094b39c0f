/* The middle of the table, and what can be done there.
 *
 * Properties: piles (the stock, then the discard pile), progress (hand number and target), prompt,
 * deadwood (text), can-pass, can-knock, knock-label, between-hands, match-over. */
#pragma once

#include "model/gin-narrator.h"

enum
{
  GIN_PILE_STOCK,
  GIN_PILE_DISCARDS
};

#define GIN_TYPE_TABLE_MODEL (gin_table_model_get_type ())
G_DECLARE_FINAL_TYPE (GinTableModel, gin_table_model, GIN, TABLE_MODEL, GinProjection)

void gin_table_model_update (GinTableModel *self, const GinNarrator *narrator);
