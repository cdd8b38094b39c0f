/* The luck of a deal or a draw: what it is worth, less the mean worth of all that could have come.
 * However well or badly positions are valued, that averages exactly zero. */
#pragma once

#include "model/analysis/gin-position.h"

/* Fills @luck with each seat's, in points, for the @step that is about to be taken. Returns false,
 * and fills nothing, if chance has no part in it. */
bool gin_luck_of_step (const GinPosition *before, const GinStep *step, float luck[GIN_MAX_SEATS]);
