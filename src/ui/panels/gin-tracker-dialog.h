/* The card tracker, which follows the game for as long as it is open. */
#pragma once

#include "model/game/gin-game.h"

#include <adwaita.h>

#define GIN_TYPE_TRACKER_DIALOG (gin_tracker_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GinTrackerDialog, gin_tracker_dialog, GIN, TRACKER_DIALOG, AdwBin)

/* Starts at @card, or at the summary of the deck if that is GIN_NO_CARD. */
void gin_tracker_dialog_present (GtkWidget *parent, GinGame *game, GinCard card);
