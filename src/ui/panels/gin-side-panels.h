/* The advice panels, the log and the chat. It shows the advice that fits the moment, as far as the
 * settings allow, and is hidden altogether if they allow nothing. */
#pragma once

#include "model/game/gin-chat.h"
#include "model/game/gin-selection.h"
#include "ui/widgets/gin-model-view.h"

typedef enum
{
  GIN_PANEL_PLAYS,
  GIN_PANEL_FIT,
  GIN_PANEL_REHEARSAL,
  GIN_PANEL_LOG,
  GIN_PANEL_CHAT,
  GIN_N_PANELS
} GinPanel;

#define GIN_TYPE_SIDE_PANELS (gin_side_panels_get_type ())
G_DECLARE_FINAL_TYPE (GinSidePanels, gin_side_panels, GIN, SIDE_PANELS, GinModelView)

void gin_side_panels_bind (GinSidePanels *self, GinGame *game, GinSelection *selection,
                           GinChat *chat, GSettings *settings);

/* Shows the panel and focuses it, or says why this is not its moment and returns false. */
bool gin_side_panels_enter (GinSidePanels *self, GinPanel which);

/* The panel that has the focus, or GIN_N_PANELS. */
GinPanel gin_side_panels_get_focused (GinSidePanels *self);
