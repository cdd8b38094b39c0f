/* What to do now, and a button for each thing that can be done besides drawing. Its model is the
 * GinTableModel. */
#pragma once

#include "model/game/gin-coach.h"
#include "model/table/gin-plays-model.h"
#include "ui/widgets/gin-model-view.h"

#define GIN_TYPE_MOVE_BAR (gin_move_bar_get_type ())
G_DECLARE_FINAL_TYPE (GinMoveBar, gin_move_bar, GIN, MOVE_BAR, GinModelView)

void gin_move_bar_bind (GinMoveBar *self, GinPlaysModel *plays, GinCoach *coach);
void gin_move_bar_focus_pass (GinMoveBar *self);
