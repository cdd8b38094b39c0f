/* Discard Rehearsal. The card that has the focus here is the one being rehearsed. */
#pragma once

#include "engine/gin-card.h"
#include "ui/widgets/gin-model-view.h"

#define GIN_TYPE_REHEARSAL_PANEL (gin_rehearsal_panel_get_type ())
G_DECLARE_FINAL_TYPE (GinRehearsalPanel, gin_rehearsal_panel, GIN, REHEARSAL_PANEL, GinModelView)

/* Focuses the card that is being rehearsed. */
void gin_rehearsal_panel_enter (GinRehearsalPanel *self);
