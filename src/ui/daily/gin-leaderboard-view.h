/* The leaderboard of a day or its month, or else the player's own results. */
#pragma once

#include "model/history/gin-leaderboard-client.h"

#include <adwaita.h>

#define GIN_TYPE_LEADERBOARD_VIEW (gin_leaderboard_view_get_type ())
G_DECLARE_FINAL_TYPE (GinLeaderboardView, gin_leaderboard_view, GIN, LEADERBOARD_VIEW, AdwBin)

void gin_leaderboard_view_bind (GinLeaderboardView *self, GinLeaderboardClient *leaderboard,
                                GSettings *settings);
void gin_leaderboard_view_show (GinLeaderboardView *self, GArray *results, GinDay day);
