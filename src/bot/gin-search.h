/* A closer look at the plans that the player network cannot tell apart. The critic weighs each of
 * them against the same hands, which are imagined for the rival from this seat's beliefs. */
#pragma once

#include "bot/gin-evaluation.h"

/* Corrects the worths of the plans that are near the best, whose own stays as it is. */
void gin_search_refine (const GinEvaluation *evaluation, GinRatedPlans *rated);
