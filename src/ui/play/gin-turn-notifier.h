/* What happens while the player is in another window: a screen reader drops what we say then, so a
 * turn calls with a notification and a beep, and after a while the table is told that they are
 * away. */
#pragma once

#include "model/game/gin-game.h"

#include <gtk/gtk.h>

/* Lasts as long as @window. */
void gin_turn_notifier_watch (GtkWindow *window, GinGame *game);
