/* The daily deal: how a day stands, the calendar, and the leaderboard. */
#pragma once

#include <adwaita.h>

#include "model/history/gin-match-switcher.h"
#include "model/history/gin-services.h"

#define GIN_TYPE_DAILY_DIALOG (gin_daily_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GinDailyDialog, gin_daily_dialog, GIN, DAILY_DIALOG, AdwBin)

void gin_daily_dialog_present (GtkWidget *parent, const GinServices *services,
                               GinMatchSwitcher *switcher, GSettings *settings);
