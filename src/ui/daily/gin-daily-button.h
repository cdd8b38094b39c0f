/* The way to the daily deal. It stands out until today's has been played, and shows the streak. */
#pragma once

#include "store/gin-match-store.h"

#include <gtk/gtk.h>

#define GIN_TYPE_DAILY_BUTTON (gin_daily_button_get_type ())
G_DECLARE_FINAL_TYPE (GinDailyButton, gin_daily_button, GIN, DAILY_BUTTON, GtkButton)

/* @store must outlive it. */
void gin_daily_button_bind (GinDailyButton *self, GinMatchStore *store);
