/* The "play" actions that only a table shared with a friend has. */
#pragma once

#include "ui/play/gin-play-view.h"

void gin_friend_actions_add (GActionMap *actions, GinPlayView *view);
