/* The leaderboard of a day or its month, or else the player's own results. */
#pragma once

#include "model/history/gin-league.h"

#include <adwaita.h>

#define GIN_TYPE_LEAGUE_VIEW (gin_league_view_get_type ())
G_DECLARE_FINAL_TYPE (GinLeagueView, gin_league_view, GIN, LEAGUE_VIEW, AdwBin)

void gin_league_view_bind (GinLeagueView *self, GinLeague *league, GSettings *settings);
void gin_league_view_show (GinLeagueView *self, GArray *diary, GinDay day);
