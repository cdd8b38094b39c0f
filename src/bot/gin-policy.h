/* The three decisions that make a gin player. gin-bot.c turns them into legal moves. */
#pragma once

#include "engine/gin-view.h"

typedef struct
{
  const char *name;
  bool (*wants_upcard) (const GinView *view, GinCard upcard);
  /* Returns one of gin_view_discardable(). */
  GinCard (*pick_discard) (const GinView *view, uint64_t *random);
  /* Asked when a knock short of gin is possible, with the lowest deadwood that it can show. */
  bool (*wants_knock) (const GinView *view, int deadwood);
} GinPolicy;

extern const GinPolicy gin_policy_easy;
extern const GinPolicy gin_policy_medium;
