/* The "win" actions: the main menu's dialogs, and what follows from them. */
#pragma once

#include "model/game/gin-coach.h"
#include "model/history/gin-services.h"
#include "ui/gin-match-opener.h"
#include "ui/play/gin-tutorial-bar.h"

/* What the actions work on. The window keeps all of it alive. */
typedef struct
{
  GtkWidget *window;
  GSettings *settings;
  GinServices *services;
  GinMatchSwitcher *switcher;
  GinMatchOpener *opener;
  GinGame *game;
  GinCoach *coach;
  GinTutorialBar *tutorial;
  GtkMenuButton *table_button;
} GinWindowParts;

/* Adds the actions to the window. They work for as long as the result is kept. */
GObject *gin_window_actions_new (const GinWindowParts *parts);
