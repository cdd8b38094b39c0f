/* The strip above the table that offers the guided hand, and then leads through it. */
#pragma once

#include "model/game/gin-tutorial.h"

#include <adwaita.h>

#define GIN_TYPE_TUTORIAL_BAR (gin_tutorial_bar_get_type ())
G_DECLARE_FINAL_TYPE (GinTutorialBar, gin_tutorial_bar, GIN, TUTORIAL_BAR, AdwBin)

void gin_tutorial_bar_bind (GinTutorialBar *self, GinGame *game);
GinTutorial *gin_tutorial_bar_get_tutorial (GinTutorialBar *self);

/* The offer stands until the player answers it, makes a move or starts another match. */
void gin_tutorial_bar_offer (GinTutorialBar *self);

void gin_tutorial_bar_enter (GinTutorialBar *self);
