/* The "play" actions that only say something. */
#pragma once

#include "ui/play/gin-play-view.h"

void gin_reading_actions_add (GActionMap *actions, GinPlayView *view);
