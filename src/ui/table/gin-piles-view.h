/* The stock and the discards, which in 500 Rum lie spread out and show what a take picks up. */
#pragma once

#include "model/table/gin-piles-model.h"
#include "ui/table/gin-table-parts.h"
#include "ui/table/gin-table-size.h"

#include <adwaita.h>

#define GIN_TYPE_PILES_VIEW (gin_piles_view_get_type ())
G_DECLARE_FINAL_TYPE (GinPilesView, gin_piles_view, GIN, PILES_VIEW, GtkWidget)

void gin_piles_view_bind (GinPilesView *self, GinPilesModel *model);
void gin_piles_view_set_size (GinPilesView *self, const GinTableSize *size);

/* Fills in the piles and the spread. */
void gin_piles_view_get_parts (GinPilesView *self, GinTableParts *parts);

void gin_piles_view_focus_stock (GinPilesView *self);

/* Focuses the top discard. */
void gin_piles_view_focus_discards (GinPilesView *self);
