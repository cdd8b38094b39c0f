#include "art/gin-card-joker.h"

#define LINE_WIDTH 2.6

enum
{
  SKIN = 0xF3CFA8,
  BLUSH = 0xEFA995,
  NAVY = 0x2E3A5E
};

static void
draw_star (GinPen *pen, double x, double y, double size, GinInk ink)
{
  pen->begin_group (pen, x, y, size / 100, size / 100);
  pen->draw_path (pen,
                  "M 0 -50 L 14 -15 L 52 -12 L 23 12 L 32 49 L 0 29 L -32 49 L -23 12 L -52 -12 "
                  "L -14 -15 Z",
                  (GinBrush){ .fill = { ink, 1 } });
  pen->end_group (pen);
}

static void
draw_shape (GinPen *pen, GinInk ink, const char *path)
{
  pen->draw_path (pen, path, (GinBrush){ { ink, 1 }, { GIN_INK_BLACK, 1 }, LINE_WIDTH });
}

/* About 180 wide and 230 high, at a @scale of 1. */
static void
draw_jester (GinPen *pen, double x, double y, double scale, GinInk ink)
{
  const GinInk cloth = ink == GIN_INK_RED ? ink : NAVY;
  const GinInk trim = ink == GIN_INK_RED ? GIN_INK_GOLD : GIN_INK_GREEN;

  pen->begin_group (pen, x, y, scale, scale);
  draw_shape (pen, trim, "M -34 40 L -74 78 L -38 76 L 0 112 L 38 76 L 74 78 L 34 40 Z");
  draw_shape (pen, cloth, "M -30 44 L -42 102 L 0 72 L 42 102 L 30 44 Z");
  draw_shape (pen, SKIN, "M -38 -22 L 38 -22 C 44 22 26 60 0 64 C -26 60 -44 22 -38 -22 Z");
  draw_shape (pen, trim, "M -24 -30 C -30 -66 -16 -92 0 -108 C 16 -92 30 -66 24 -30 Z");
  for (int side = -1; side <= 1; side += 2)
    {
      pen->begin_group (pen, 0, 0, side, 1);
      draw_shape (pen, cloth, "M 0 -28 C 8 -76 66 -96 80 -34 C 64 -54 44 -48 40 -24 Z");
      draw_shape (pen, GIN_INK_GOLD, "O 80 -26 9 9 O 76 80 7 7 O 43 105 7 7");
      pen->draw_path (pen, "O 26 20 8 6", (GinBrush){ .fill = { BLUSH, 1 } });
      pen->draw_path (pen, "M 8 6 C 12 -3 22 -3 27 6",
                      (GinBrush){ .line = { GIN_INK_BLACK, 1 }, 1.5 * LINE_WIDTH });
      pen->end_group (pen);
    }
  draw_shape (pen, GIN_INK_GOLD, "R -43 -32 86 17 6 O 0 -111 9 9 O 0 115 7 7");
  draw_shape (pen, GIN_INK_WHITE, "M -21 29 C -8 35 8 35 21 29 C 14 54 -14 54 -21 29 Z");
  draw_shape (pen, GIN_INK_RED, "O 0 18 6 6");
  pen->end_group (pen);
}

void
gin_card_joker_draw (GinPen *pen, GinFace face, GinInk ink)
{
  if (face == GIN_FACE_FULL)
    {
      draw_star (pen, -91, -134, 50, ink);
      draw_star (pen, 91, 134, -50, ink);
      draw_jester (pen, 0, 0, 1.05, ink);
    }
  else if (face == GIN_FACE_LARGE_INDEX)
    {
      draw_star (pen, -64, -108, 96, ink);
      draw_jester (pen, 26, 58, 0.85, ink);
    }
  else
    {
      draw_star (pen, -50, -88, 120, ink);
      draw_jester (pen, 10, 72, 0.72, ink);
    }
}
