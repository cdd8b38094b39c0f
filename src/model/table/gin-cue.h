/* The moments of a game that have a sound. */
#pragma once

#include "engine/gin-view.h"

typedef enum
{
  GIN_CUE_DRAW,
  GIN_CUE_DISCARD, /* or any other card that is put down */
  GIN_CUE_TURN,
  GIN_CUE_KNOCK,
  GIN_CUE_WIN,
  GIN_CUE_LOSE,
  GIN_CUE_CHAT,
  GIN_N_CUES
} GinCue;

/* A set of cues, a bit for each. */
typedef unsigned GinCues;

/* The cues of @event, which the view has already followed. */
GinCues gin_cues_of_event (const GinView *view, const GinEvent *event);
