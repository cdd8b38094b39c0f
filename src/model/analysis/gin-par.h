/* The daily deal's par: the expert's result from the player's seat, against the daily bot. */
#pragma once

#include "engine/gin-record.h"

/* People compare their results with it, so an expert that scores differently needs a new version.
 */
enum
{
  GIN_PAR_VERSION = 1
};

/* For the deal that is @record's first step. It takes a few milliseconds. */
int gin_par_of (const GinRecord *record);
