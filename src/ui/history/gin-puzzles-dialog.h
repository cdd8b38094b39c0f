/* The Puzzles dialog: a position, and its hand and other moves to answer with. */
#pragma once

#include "model/history/gin-puzzles.h"
#include "ui/widgets/gin-model-view.h"

#define GIN_TYPE_PUZZLES_DIALOG (gin_puzzles_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GinPuzzlesDialog, gin_puzzles_dialog, GIN, PUZZLES_DIALOG, GinModelView)

void gin_puzzles_dialog_present (GtkWidget *parent, GinPuzzles *puzzles);
