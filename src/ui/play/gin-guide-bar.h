/* The strip above the table that offers the guided hand, and then leads through it. */
#pragma once

#include "model/game/gin-lesson.h"

#include <adwaita.h>

#define GIN_TYPE_GUIDE_BAR (gin_guide_bar_get_type ())
G_DECLARE_FINAL_TYPE (GinGuideBar, gin_guide_bar, GIN, GUIDE_BAR, AdwBin)

void gin_guide_bar_bind (GinGuideBar *self, GinGame *game);
GinLesson *gin_guide_bar_get_lesson (GinGuideBar *self);

/* The offer stands until the player answers it or makes a move. */
void gin_guide_bar_offer (GinGuideBar *self);
void gin_guide_bar_withdraw_offer (GinGuideBar *self);

void gin_guide_bar_enter (GinGuideBar *self);
