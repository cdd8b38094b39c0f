#include "ui/cards/gin-cairo-pen.h"

#include "model/base/gin-words.h"

#include <pango/pangocairo.h>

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

void
gin_cairo_set_paint (cairo_t *cr, GinPaint paint)
{
  cairo_set_source_rgba (cr, (paint.ink >> 16 & 0xFF) / 255.0, (paint.ink >> 8 & 0xFF) / 255.0,
                         (paint.ink & 0xFF) / 255.0, paint.opacity);
}

static void
add_ellipse (cairo_t *cr, const double n[4])
{
  cairo_save (cr);
  cairo_translate (cr, n[0], n[1]);
  cairo_scale (cr, n[2], n[3]);
  cairo_new_sub_path (cr);
  cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
  cairo_restore (cr);
}

void
gin_cairo_add_rounded (cairo_t *cr, double x, double y, double width, double height, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc (cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

static void
add_path (cairo_t *cr, const char *path)
{
  for (GinPathStep step; gin_path_read_step (&path, &step);)
    {
      const double *n = step.numbers;

      if (step.command == 'M')
        cairo_move_to (cr, n[0], n[1]);
      else if (step.command == 'L')
        cairo_line_to (cr, n[0], n[1]);
      else if (step.command == 'C')
        cairo_curve_to (cr, n[0], n[1], n[2], n[3], n[4], n[5]);
      else if (step.command == 'O')
        add_ellipse (cr, n);
      else if (step.command == 'R')
        gin_cairo_add_rounded (cr, n[0], n[1], n[2], n[3], n[4]);
      else
        cairo_close_path (cr);
    }
}

static cairo_t *
context_of (GinPen *pen)
{
  return ((GinCairoPen *) pen)->cr;
}

static void
begin_group (GinPen *pen, double x, double y, double x_scale, double y_scale)
{
  cairo_save (context_of (pen));
  cairo_translate (context_of (pen), x, y);
  cairo_scale (context_of (pen), x_scale, y_scale);
}

static void
end_group (GinPen *pen)
{
  cairo_restore (context_of (pen));
}

static void
clip (GinPen *pen, const char *path)
{
  add_path (context_of (pen), path);
  cairo_clip (context_of (pen));
}

static void
draw_path (GinPen *pen, const char *path, GinBrush brush)
{
  cairo_t *cr = context_of (pen);

  add_path (cr, path);
  if (brush.fill.opacity > 0)
    {
      gin_cairo_set_paint (cr, brush.fill);
      cairo_fill_preserve (cr);
    }
  if (brush.line.opacity > 0)
    {
      gin_cairo_set_paint (cr, brush.line);
      cairo_set_line_width (cr, brush.line_width);
      cairo_stroke_preserve (cr);
    }
  cairo_new_path (cr);
}

static void
draw_rank (GinPen *pen, int rank, double maximum_width, GinInk ink)
{
  const Outline *outline = &get_outlines ()[rank];

  begin_group (pen, 0, 0, MIN (1, maximum_width / outline->width), 1);
  cairo_append_path (context_of (pen), outline->path);
  gin_cairo_set_paint (context_of (pen), (GinPaint){ ink, 1 });
  cairo_fill (context_of (pen));
  end_group (pen);
}

GinCairoPen
gin_cairo_pen (cairo_t *cr)
{
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  return (GinCairoPen){ { begin_group, end_group, clip, draw_path, draw_rank }, cr };
}
