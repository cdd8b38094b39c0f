/* Where a message to the other player is typed. What is said goes into the log. Every key press
 * cuts speech off, so news that comes meanwhile is said again when the focus leaves. */
#pragma once

#include "model/game/gin-chat.h"
#include "model/game/gin-game.h"

#include <adwaita.h>

#define GIN_TYPE_CHAT_BAR (gin_chat_bar_get_type ())
G_DECLARE_FINAL_TYPE (GinChatBar, gin_chat_bar, GIN, CHAT_BAR, AdwBin)

void gin_chat_bar_bind (GinChatBar *self, GinGame *game, GinChat *chat, GSettings *settings);
void gin_chat_bar_enter (GinChatBar *self);
