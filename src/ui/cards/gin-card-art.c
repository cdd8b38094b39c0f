#include "ui/cards/gin-card-art.h"

#include "model/base/gin-words.h"

#include <pango/pangocairo.h>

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

typedef struct
{
  cairo_path_t *path; /* around the origin, with capitals 1 high */
  double width;
} Outline;

static Outline
trace_rank (PangoLayout *layout, int rank)
{
  cairo_surface_t *scratch = cairo_image_surface_create (CAIRO_FORMAT_A8, 1, 1);
  cairo_t *cr = cairo_create (scratch);
  PangoRectangle capital;
  PangoRectangle ink;

  pango_layout_set_text (layout, "H", -1);
  pango_layout_get_pixel_extents (layout, &capital, NULL);
  pango_layout_set_text (layout, gin_words_index (rank), -1);
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  cairo_move_to (cr, -ink.x - ink.width / 2.0, -capital.y - capital.height / 2.0);
  pango_cairo_layout_path (cr, layout);

  const double height = MAX (capital.height, 1);

  cairo_scale (cr, height, height);

  const Outline outline = { cairo_copy_path (cr), MAX (ink.width, 1) / height };

  cairo_destroy (cr);
  cairo_surface_destroy (scratch);
  return outline;
}

/* With fonts of its own, which are let go afterwards, so that any thread may be the first. */
static const Outline *
get_outlines (void)
{
  static Outline outlines[GIN_KING + 1];
  static gsize traced;

  if (g_once_init_enter (&traced))
    {
      g_autoptr (PangoFontMap) fonts = pango_cairo_font_map_new ();
      PangoContext *context = pango_font_map_create_context (fonts);
      g_autoptr (PangoLayout) layout = pango_layout_new (context);
      g_autoptr (PangoFontDescription) font =
          pango_font_description_from_string ("Cantarell, Adwaita Sans, Sans Bold 100px");

      pango_layout_set_font_description (layout, font);
      for (int rank = GIN_ACE; rank <= GIN_KING; rank++)
        outlines[rank] = trace_rank (layout, rank);
      g_object_unref (context);
      g_once_init_leave (&traced, 1);
    }
  return outlines;
}

/* Centres the rank on (@x, @y), @height high, narrowed if need be to @max_width. */
static void
draw_rank (cairo_t *cr, GinCard card, double x, double y, double height, double max_width)
{
  const Outline *outline = &get_outlines ()[gin_card_rank (card)];

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, MIN (height, max_width / outline->width), height);
  cairo_append_path (cr, outline->path);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
draw_corners (cairo_t *cr, GinCard card)
{
  cairo_save (cr);
  for (int corner = 0; corner < 2; corner++)
    {
      draw_rank (cr, card, -93, -137, 42, 48);
      gin_card_paths_suit (cr, gin_card_suit (card), -93, -84, 38);
      cairo_rotate (cr, G_PI);
    }
  cairo_restore (cr);
}

static void
draw_pip (cairo_t *cr, GinSuit suit, double x, double y)
{
  gin_card_paths_suit (cr, suit, x, y, y > 0 ? -PIP_SIZE : PIP_SIZE);
}

static void
draw_pips (cairo_t *cr, GinCard card)
{
  const GinSuit suit = gin_card_suit (card);
  const int rank = gin_card_rank (card);
  const int side = pip_layouts[rank].side;

  for (int i = 0; i < side; i++)
    {
      const double y = PIP_TOP * (2.0 * i / (side - 1) - 1);

      draw_pip (cr, suit, -PIP_COLUMN, y);
      draw_pip (cr, suit, PIP_COLUMN, y);
    }
  for (int i = 0; i < pip_layouts[rank].middle_count; i++)
    draw_pip (cr, suit, 0, PIP_TOP * pip_layouts[rank].middle[i] / 100.0);
}

static void
draw_full_face (cairo_t *cr, GinCard card, GinInk ink)
{
  draw_corners (cr, card);
  if (gin_card_rank (card) == GIN_ACE)
    gin_card_paths_suit (cr, gin_card_suit (card), 0, 0, 128);
  else if (gin_card_rank (card) <= GIN_TEN)
    draw_pips (cr, card);
  else
    gin_card_art_court (cr, card, ink);
}

static void
draw_large_face (cairo_t *cr, GinCard card, GinInk ink)
{
  draw_rank (cr, card, -67, -108, 88, 94);
  gin_card_paths_suit (cr, gin_card_suit (card), -67, 2, 92);
  if (gin_card_rank (card) <= GIN_TEN)
    {
      gin_card_paths_suit (cr, gin_card_suit (card), 44, 96, 124);
      return;
    }
  cairo_translate (cr, 46, 84);
  gin_card_art_portrait (cr, card, ink);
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
gin_card_art_face (cairo_t *cr, GinCard card, GinFace face, GinInk ink)
{
  gin_card_paths_ink (cr, ink);
  if (face == GIN_FACE_FULL)
    draw_full_face (cr, card, ink);
  else if (face == GIN_FACE_LARGE_INDEX)
    draw_large_face (cr, card, ink);
  else
    {
      draw_rank (cr, card, -50, -88, 100, 116);
      gin_card_paths_suit (cr, gin_card_suit (card), -50, 62, 116);
    }
}

static void
draw_lattice (cairo_t *cr)
{
  enum
  {
    STEP = 36
  };

  for (int offset = -9 * STEP; offset <= 9 * STEP; offset += STEP)
    for (int slope = -1; slope <= 1; slope += 2)
      {
        cairo_move_to (cr, offset - 150 * slope, -210);
        cairo_line_to (cr, offset + 150 * slope, 210);
      }
  cairo_set_source_rgba (cr, 1, 1, 1, 0.2);
  cairo_set_line_width (cr, 2.5);
  cairo_stroke (cr);
}

void
gin_card_art_back (cairo_t *cr, GinInk ink)
{
  gin_card_paths_rounded (cr, -113, -163, 226, 326, 10);
  gin_card_paths_ink (cr, ink);
  cairo_fill (cr);

  cairo_save (cr);
  gin_card_paths_rounded (cr, -101, -151, 202, 302, 5);
  gin_card_paths_ink (cr, GIN_INK_GOLD);
  cairo_set_line_width (cr, 3);
  cairo_stroke_preserve (cr);
  cairo_clip (cr);
  draw_lattice (cr);
  cairo_restore (cr);

  gin_card_paths_path (cr, "M 0 -101 L 72 0 L 0 101 L -72 0 Z");
  gin_card_paths_ink (cr, ink);
  cairo_fill_preserve (cr);
  gin_card_paths_ink (cr, GIN_INK_GOLD);
  cairo_set_line_width (cr, 4);
  cairo_stroke (cr);
  gin_card_paths_suit (cr, GIN_SPADES, 0, -44, 38);
  gin_card_paths_suit (cr, GIN_HEARTS, -30, 0, 34);
  gin_card_paths_suit (cr, GIN_DIAMONDS, 30, 0, 36);
  gin_card_paths_suit (cr, GIN_CLUBS, 0, 44, -38);
}
