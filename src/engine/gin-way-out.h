/* Whether a seat in a rummy game can be rid of its cards this turn, and how. */
#pragma once

#include "engine/gin-view.h"

/* Returns false if it cannot. Otherwise gives the next move on the way, unless @next is NULL. */
bool gin_way_out_find (const GinView *view, GinMove *next);
