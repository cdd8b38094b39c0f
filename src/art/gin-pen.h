/* What the cards are drawn with. The window has a pen for Cairo, and the browser's page one for
 * SVG. */
#pragma once

#include "engine/gin-card.h"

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

typedef struct
{
  GinInk ink;
  double opacity; /* 0 for no paint */
} GinPaint;

typedef struct
{
  GinPaint fill;
  GinPaint line;
  double line_width;
} GinBrush;

/* A path is a string of absolute commands: M, L, C and Z as in SVG, "O x y rx ry" for an ellipse,
 * and "R x y width height radius" for a rounded rectangle. */
typedef struct
{
  char command;
  double numbers[6];
} GinPathStep;

typedef struct GinPen GinPen;

struct GinPen
{
  /* Moves the origin and scales, until the matching end_group(). */
  void (*begin_group) (GinPen *pen, double x, double y, double x_scale, double y_scale);
  void (*end_group) (GinPen *pen);
  /* For the rest of the group. */
  void (*clip) (GinPen *pen, const char *path);
  void (*draw_path) (GinPen *pen, const char *path, GinBrush brush);
  /* Centres the rank's mark on the origin, with capitals 1 high, and narrows it if need be. */
  void (*draw_rank) (GinPen *pen, int rank, double maximum_width, GinInk ink);
};

/* Moves @path past its next step. Returns false at its end. */
bool gin_path_read_step (const char **path, GinPathStep *step);

/* In four colours, diamonds are blue and clubs green. */
GinInk gin_card_ink (GinCard card, bool four_colour);

/* Fills the suit's sign, @size high. A negative size stands it on its head. */
void gin_pen_draw_suit (GinPen *pen, GinSuit suit, double x, double y, double size, GinInk ink);
