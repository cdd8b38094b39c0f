/* Where the stock and the discards lie: in the middle, with cards of one size. It is only
 * arithmetic. */
#pragma once

#include "ui/cards/gin-fan-layout.h"

#include <gdk/gdk.h>

typedef struct
{
  GinFanShape piles;
  GinFanShape spread;
  bool is_spread;
} GinPilesShape;

/* The least width, and the least and natural height at a @width. */
int gin_piles_layout_width (const GinPilesShape *shape);
void gin_piles_layout_height (const GinPilesShape *shape, int width, int *minimum, int *natural);

/* Fills @spread only if the discards are spread. */
void gin_piles_layout_place (const GinPilesShape *shape, int width, int height, GdkRectangle *piles,
                             GdkRectangle *spread);
