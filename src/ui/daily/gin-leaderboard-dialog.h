/* The dialog in which the player joins a leaderboard, or leaves it. */
#pragma once

#include "model/history/gin-leaderboard-client.h"

#include <adwaita.h>

#define GIN_TYPE_LEADERBOARD_DIALOG (gin_leaderboard_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GinLeaderboardDialog, gin_leaderboard_dialog, GIN, LEADERBOARD_DIALOG, AdwBin)

/* @settings suggest the name and the server. */
void gin_leaderboard_dialog_present (GtkWidget *parent, GinLeaderboardClient *leaderboard,
                                     GSettings *settings);
