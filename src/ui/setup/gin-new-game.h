/* The New Game dialog. Start stores the choices in the settings, and emits "start". */
#pragma once

#include <adwaita.h>

#define GIN_TYPE_NEW_GAME (gin_new_game_get_type ())
G_DECLARE_FINAL_TYPE (GinNewGame, gin_new_game, GIN, NEW_GAME, AdwBin)

GinNewGame *gin_new_game_present (GtkWidget *parent, GSettings *settings);
