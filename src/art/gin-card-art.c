#include "art/gin-card-art.h"

#include "art/gin-card-court.h"
#include "art/gin-card-joker.h"

enum
{
  PIP_SIZE = 49,
  PIP_COLUMN = 41,
  PIP_TOP = 114
};

/* For each rank up to ten: the pips in each side column, and the heights of the middle column's
 * pips in hundredths of PIP_TOP. */
static const struct
{
  int side;
  int middle_count;
  int middle[3];
} pip_layouts[GIN_TEN + 1] = {
  [2] = { 0, 2, { -90, 90 } },
  [3] = { 0, 3, { -90, 0, 90 } },
  [4] = { 2, 0 },
  [5] = { 2, 1, { 0 } },
  [6] = { 3, 0 },
  [7] = { 3, 1, { -50 } },
  [8] = { 3, 2, { -50, 50 } },
  [9] = { 4, 1, { 0 } },
  [10] = { 4, 2, { -67, 67 } },
};

static void
draw_rank (GinPen *pen, GinCard card, GinInk ink, double x, double y, double height,
           double maximum_width)
{
  pen->begin_group (pen, x, y, height, height);
  pen->draw_rank (pen, gin_card_rank (card), maximum_width / height, ink);
  pen->end_group (pen);
}

static void
draw_corners (GinPen *pen, GinCard card, GinInk ink)
{
  for (int way_up = 1; way_up >= -1; way_up -= 2)
    {
      pen->begin_group (pen, 0, 0, way_up, way_up);
      draw_rank (pen, card, ink, -93, -137, 42, 48);
      gin_pen_draw_suit (pen, gin_card_suit (card), -93, -84, 38, ink);
      pen->end_group (pen);
    }
}

static void
draw_pip (GinPen *pen, GinCard card, GinInk ink, double x, double y)
{
  gin_pen_draw_suit (pen, gin_card_suit (card), x, y, y > 0 ? -PIP_SIZE : PIP_SIZE, ink);
}

static void
draw_pips (GinPen *pen, GinCard card, GinInk ink)
{
  const int rank = gin_card_rank (card);
  const int side = pip_layouts[rank].side;

  for (int i = 0; i < side; i++)
    {
      const double y = PIP_TOP * (2.0 * i / (side - 1) - 1);

      draw_pip (pen, card, ink, -PIP_COLUMN, y);
      draw_pip (pen, card, ink, PIP_COLUMN, y);
    }
  for (int i = 0; i < pip_layouts[rank].middle_count; i++)
    draw_pip (pen, card, ink, 0, PIP_TOP * pip_layouts[rank].middle[i] / 100.0);
}

static void
draw_full_face (GinPen *pen, GinCard card, GinInk ink)
{
  draw_corners (pen, card, ink);
  if (gin_card_rank (card) == GIN_ACE)
    gin_pen_draw_suit (pen, gin_card_suit (card), 0, 0, 128, ink);
  else if (gin_card_rank (card) <= GIN_TEN)
    draw_pips (pen, card, ink);
  else
    gin_card_court_draw (pen, card, ink);
}

static void
draw_large_face (GinPen *pen, GinCard card, GinInk ink)
{
  draw_rank (pen, card, ink, -67, -108, 88, 94);
  gin_pen_draw_suit (pen, gin_card_suit (card), -67, 2, 92, ink);
  if (gin_card_rank (card) <= GIN_TEN)
    gin_pen_draw_suit (pen, gin_card_suit (card), 44, 96, 124, ink);
  else
    gin_card_court_draw_portrait (pen, card, ink, 46, 84);
}

int
gin_card_art_index_share (GinFace face)
{
  static const int shares[] = {
    [GIN_FACE_FULL] = 28, [GIN_FACE_LARGE_INDEX] = 45, [GIN_FACE_SMALL] = 56
  };

  return shares[face];
}

void
gin_card_art_face (GinPen *pen, GinCard card, GinFace face, GinInk ink)
{
  if (gin_card_is_joker (card))
    gin_card_joker_draw (pen, face, ink);
  else if (face == GIN_FACE_FULL)
    draw_full_face (pen, card, ink);
  else if (face == GIN_FACE_LARGE_INDEX)
    draw_large_face (pen, card, ink);
  else
    {
      draw_rank (pen, card, ink, -50, -88, 100, 116);
      gin_pen_draw_suit (pen, gin_card_suit (card), -50, 62, 116, ink);
    }
}

static void
draw_lattice (GinPen *pen, const char *frame)
{
  enum
  {
    STEP = 36
  };
  g_autoptr (GString) path = g_string_new (NULL);

  for (int offset = -9 * STEP; offset <= 9 * STEP; offset += STEP)
    for (int slope = -1; slope <= 1; slope += 2)
      g_string_append_printf (path, "M %d -210 L %d 210 ", offset - 150 * slope,
                              offset + 150 * slope);
  pen->begin_group (pen, 0, 0, 1, 1);
  pen->clip (pen, frame);
  pen->draw_path (pen, path->str, (GinBrush){ .line = { 0xFFFFFF, 0.2 }, 2.5 });
  pen->end_group (pen);
}

void
gin_card_art_back (GinPen *pen, GinInk ink)
{
  static const char frame[] = "R -101 -151 202 302 5";
  const GinPaint gold = { GIN_INK_GOLD, 1 };

  pen->draw_path (pen, "R -113 -163 226 326 10", (GinBrush){ .fill = { ink, 1 } });
  pen->draw_path (pen, frame, (GinBrush){ .line = gold, 3 });
  draw_lattice (pen, frame);
  pen->draw_path (pen, "M 0 -101 L 72 0 L 0 101 L -72 0 Z", (GinBrush){ { ink, 1 }, gold, 4 });
  gin_pen_draw_suit (pen, GIN_SPADES, 0, -44, 38, gold.ink);
  gin_pen_draw_suit (pen, GIN_HEARTS, -30, 0, 34, gold.ink);
  gin_pen_draw_suit (pen, GIN_DIAMONDS, 30, 0, 36, gold.ink);
  gin_pen_draw_suit (pen, GIN_CLUBS, 0, 44, -38, gold.ink);
}
