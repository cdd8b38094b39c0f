/* The dialog in which the player joins a leaderboard, or leaves it. */
#pragma once

#include "model/history/gin-league.h"

#include <adwaita.h>

#define GIN_TYPE_LEAGUE_FORM (gin_league_form_get_type ())
G_DECLARE_FINAL_TYPE (GinLeagueForm, gin_league_form, GIN, LEAGUE_FORM, AdwBin)

/* @settings suggest the name and the server. */
void gin_league_form_present (GtkWidget *parent, GinLeague *league, GSettings *settings);
