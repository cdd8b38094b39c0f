/* The "menu" actions, for the table's menu. Unlike the keys, which say why something cannot be
 * done, these are disabled then. */
#pragma once

#include "ui/play/gin-play-view.h"

void gin_menu_actions_install (GtkWidget *window, GinPlayView *view, GSettings *settings);
