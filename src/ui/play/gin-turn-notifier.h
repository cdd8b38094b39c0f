/* Calls the player back, with a notification, to a table that they are not looking at; and tells
 * the friends there when the player is away. */
#pragma once

#include "model/history/gin-match-switcher.h"

#include <gtk/gtk.h>

/* Lasts as long as @window. */
void gin_turn_notifier_watch (GtkWindow *window, GinMatchSwitcher *switcher, GSettings *settings);
