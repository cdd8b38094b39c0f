/* The messages between the people at a table. They go into the game's log.
 *
 * Properties: game, unread (the latest message that is, after their number if there are several).
 */
#pragma once

#include "model/game/gin-game.h"

#define GIN_TYPE_CHAT (gin_chat_get_type ())
G_DECLARE_FINAL_TYPE (GinChat, gin_chat, GIN, CHAT, GinModel)

GinChat *gin_chat_new (GinGame *game);

/* Sends @text, or says why it cannot and returns false. */
bool gin_chat_send (GinChat *self, const char *text);

void gin_chat_mark_read (GinChat *self);

/* Says the latest message, and at each call after that the one before. */
void gin_chat_recall (GinChat *self);

/* Muted chat is neither shown nor spoken. */
void gin_chat_set_muted (GinChat *self, bool muted);
