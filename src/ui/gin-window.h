/* The main window: one game, with its header bar, its keys and the preferences that apply to it. */
#pragma once

#include "model/history/gin-services.h"
#include "ui/gin-match-opener.h"

#define GIN_TYPE_WINDOW (gin_window_get_type ())
G_DECLARE_FINAL_TYPE (GinWindow, gin_window, GIN, WINDOW, AdwApplicationWindow)

/* The window has no match until its opener is given something to do. */
GinWindow *gin_window_new (GtkApplication *application, GSettings *settings, GinServices *services);

GinMatchOpener *gin_window_get_opener (GinWindow *self);
GinMatchSwitcher *gin_window_get_switcher (GinWindow *self);
