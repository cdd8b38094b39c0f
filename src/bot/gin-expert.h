/* What the expert thinks each move is worth, from one seat's view. The view's seat must be the one
 * to move. Worth is in points of the hand, weighed by what they mean for the match at this score.
 */
#pragma once

#include "engine/gin-view.h"

/* The expert's move. No other that is sure to do better is open to it. */
GinMove gin_expert_best (const GinView *view);

/* The move of a player that misjudges each choice by up to @error points, as @random has it. */
GinMove gin_expert_best_quickly (const GinView *view, float error, uint64_t random);

typedef struct
{
  GinMove best;
  float cost;  /* how many points less than that the move is worth */
  float stake; /* and how many less the worst move that was worth weighing is */
} GinJudgement;

/* Judges a legal @move. A take or a play gets the best end to the turn that is still open after it.
 */
GinJudgement gin_expert_judge (const GinView *view, const GinMove *move);
