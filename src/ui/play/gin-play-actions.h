/* The "play" actions: what keys, clicks and menus ask of a match. */
#pragma once

#include "ui/play/gin-play-view.h"

/* Makes the actions available to everything inside @scope. Moves are never disabled, so that
 * one that is not possible can say why. */
void gin_play_actions_install (GtkWidget *scope, GinPlayView *view);
