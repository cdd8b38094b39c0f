/* Plays a finished match on a table, with every hand shown, and exports it.
 *
 * Signal, after it has closed: deal-again (const GinRecord *). */
#pragma once

#include "model/history/gin-replay.h"
#include "ui/widgets/gin-model-view.h"

#define GIN_TYPE_REPLAY_DIALOG (gin_replay_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GinReplayDialog, gin_replay_dialog, GIN, REPLAY_DIALOG, GinModelView)

GinReplayDialog *gin_replay_dialog_present (GtkWidget *parent, GinReplay *replay,
                                            GSettings *settings);
