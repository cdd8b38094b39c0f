/* The luck of a deal or a draw: what it is worth, less the mean worth of all that could have come.
 * However well or badly positions are valued, that averages exactly zero. */
#pragma once

#include "model/analysis/gin-position.h"
#include "model/analysis/gin-tendencies.h"

/* Fills @luck with each seat's, in points, for the @step that is about to be taken. The @tendencies
 * must be from earlier steps alone. Returns false, and fills nothing, if chance has no part in it.
 */
bool gin_luck_of_step (const GinPosition *before, const GinTendencies tendencies[GIN_MAX_SEATS],
                       const GinStep *step, float luck[GIN_MAX_SEATS]);
