/* The melds and layoffs on offer in a rummy game. Activating a row makes that play. */
#pragma once

#include "ui/widgets/gin-model-view.h"

#define GIN_TYPE_PLAYS_PANEL (gin_plays_panel_get_type ())
G_DECLARE_FINAL_TYPE (GinPlaysPanel, gin_plays_panel, GIN, PLAYS_PANEL, GinModelView)

/* Focuses the first offer. */
void gin_plays_panel_enter (GinPlaysPanel *self);
