/* The New Game dialog. Start stores the choices in the settings, and emits "start". */
#pragma once

#include <adwaita.h>

#define GIN_TYPE_NEW_GAME_DIALOG (gin_new_game_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GinNewGameDialog, gin_new_game_dialog, GIN, NEW_GAME_DIALOG, AdwBin)

GinNewGameDialog *gin_new_game_dialog_present (GtkWidget *parent, GSettings *settings);
