/* The pen that cards are drawn with: shapes written as short path strings, and the suit signs. */
#pragma once

#include "engine/gin-card.h"

#include <cairo.h>

/* Colours are 0xRRGGBB. */
typedef uint32_t GinInk;

enum
{
  GIN_INK_BLACK = 0x1D1B26,
  GIN_INK_RED = 0xC01C28,
  GIN_INK_BLUE = 0x1F4788,
  GIN_INK_AZURE = 0x1257C4,
  GIN_INK_GREEN = 0x146B2E,
  GIN_INK_GOLD = 0xE9B52F,
  GIN_INK_WHITE = 0xFFFDF6,
};

void gin_card_paths_ink (cairo_t *cr, GinInk ink);

/* Adds a path of absolute commands: M, L, C and Z as in SVG, and "O x y rx ry" for an ellipse. */
void gin_card_paths_path (cairo_t *cr, const char *path);

void gin_card_paths_rounded (cairo_t *cr, double x, double y, double width, double height,
                             double radius);

/* In four colours, diamonds are blue and clubs green. */
GinInk gin_card_paths_suit_ink (GinSuit suit, bool four_colour);

/* Fills the suit's sign, @size high, in the current colour. A negative size stands it on its head.
 */
void gin_card_paths_suit (cairo_t *cr, GinSuit suit, double x, double y, double size);
