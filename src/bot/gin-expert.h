/* What the expert thinks each move is worth, from one seat's view. The view's seat must be the one
 * to move. Worth is in points of the hand, weighed by what they mean for the match at this score.
 */
#pragma once

#include "engine/gin-view.h"

/* The expert's move. No other that is sure to do better is open to it. */
GinMove gin_expert_best (const GinView *view);

/* The move of a player that misjudges each choice by up to @error points, as @random has it. */
GinMove gin_expert_best_quickly (const GinView *view, float error, uint64_t random);

/* How many points the legal @move is worth less than the best one; 0 for the best itself. A take or
 * a play is judged with the best end to the turn that is still open after it. */
float gin_expert_cost (const GinView *view, const GinMove *move);
