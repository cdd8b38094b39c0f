/* A bot choosing its move on another thread, from its own copy of the view. */
#pragma once

#include "bot/gin-bot.h"

typedef struct
{
  GinLevel level;
  uint64_t seed;
  bool daily; /* the daily deal's opponent, which has no level or seed */
} GinBotTask;

typedef void (*GinMoveFunc) (gpointer data, const GinMove *move);

/* Calls @done in this thread's main context once the move is chosen and @pause_ms have passed.
 * Release the result with gin_timer_stop(), which at any earlier time drops the thought at once. */
GSource *gin_bot_task_start (const GinBotTask *bot_task, const GinView *view, guint pause_ms,
                             GinMoveFunc done, gpointer data);
