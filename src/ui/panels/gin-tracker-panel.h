/* The card tracker, which lies under the hand. Its model is the GinGame, which it follows only
 * while it is shown. */
#pragma once

#include "model/game/gin-game.h"
#include "ui/widgets/gin-model-view.h"

#define GIN_TYPE_TRACKER_PANEL (gin_tracker_panel_get_type ())
G_DECLARE_FINAL_TYPE (GinTrackerPanel, gin_tracker_panel, GIN, TRACKER_PANEL, GinModelView)

/* Focuses @card, or the corner for GIN_NO_CARD. */
void gin_tracker_panel_enter (GinTrackerPanel *self, GinCard card);
