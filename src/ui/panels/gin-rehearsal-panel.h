/* Discard Rehearsal. The card that has the focus here is the one being rehearsed. */
#pragma once

#include "model/table/gin-rehearsal-model.h"

#include <adwaita.h>

#define GIN_TYPE_REHEARSAL_PANEL (gin_rehearsal_panel_get_type ())
G_DECLARE_FINAL_TYPE (GinRehearsalPanel, gin_rehearsal_panel, GIN, REHEARSAL_PANEL, AdwBin)

void gin_rehearsal_panel_bind (GinRehearsalPanel *self, GinRehearsalModel *model);

/* Focuses the choice for @card, or the row that says why there are no choices. */
void gin_rehearsal_panel_enter (GinRehearsalPanel *self, GinCard card);
