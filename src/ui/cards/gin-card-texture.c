#include "ui/cards/gin-card-texture.h"

#include "model/base/gin-card-item.h"
#include "ui/cards/gin-cairo-pen.h"

#include <math.h>

#define SURFACE_KEY "gin-surface"

enum
{
  /* In the units of the art. */
  SHADOW = 12,
  SHADOW_LAYERS = 4,
};

float
gin_card_texture_radius (const graphene_rect_t *place)
{
  return MAX (GIN_ART_RADIUS * place->size.height / GIN_ART_HEIGHT, 3);
}

static int
margin_of (const GinCardTextureSpec *spec)
{
  return spec->height * SHADOW / GIN_ART_HEIGHT + 1;
}

/* Layers stand in for a blur, which is slow. */
static void
draw_paper (cairo_t *cr, const GinCardTextureSpec *spec)
{
  const double radius =
      gin_card_texture_radius (&GRAPHENE_RECT_INIT (0, 0, 0, (float) spec->height));

  cairo_set_source_rgba (cr, 0, 0, 0, 0.07);
  for (int layer = 1; layer <= SHADOW_LAYERS; layer++)
    {
      const double out = 0.7 * margin_of (spec) * layer / SHADOW_LAYERS;

      gin_cairo_add_rounded (cr, -out, -out * 0.6, spec->width + 2 * out, spec->height + 2 * out,
                             radius + out);
      cairo_fill (cr);
    }
  gin_cairo_add_rounded (cr, 0.5, 0.5, spec->width - 1, spec->height - 1, radius);
  gin_cairo_set_paint (cr, (GinPaint){ spec->paper, 1 });
  cairo_fill_preserve (cr);
  cairo_set_source_rgb (cr, 0.55, 0.54, 0.52);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static GdkTexture *
take_surface (cairo_surface_t *surface)
{
  const int height = cairo_image_surface_get_height (surface);
  const gsize stride = (gsize) cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) bytes =
      g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * (gsize) height,
                                  (GDestroyNotify) cairo_surface_destroy, surface);

  cairo_surface_flush (surface);

  GdkTexture *texture = gdk_memory_texture_new (cairo_image_surface_get_width (surface), height,
                                                GDK_MEMORY_DEFAULT, bytes, stride);

  g_object_set_data (G_OBJECT (texture), SURFACE_KEY, surface);
  return texture;
}

GdkTexture *
gin_card_texture_make (const GinCardTextureSpec *spec)
{
  const int margin = margin_of (spec);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (spec->width + 2 * margin) * spec->scale,
                                  (spec->height + 2 * margin) * spec->scale);
  cairo_t *cr = cairo_create (surface);
  GinCairoPen pen = gin_cairo_pen (cr);

  cairo_scale (cr, spec->scale, spec->scale);
  cairo_translate (cr, margin, margin);
  draw_paper (cr, spec);
  cairo_translate (cr, spec->width / 2.0, spec->height / 2.0);
  cairo_scale (cr, (double) spec->width / GIN_ART_WIDTH, (double) spec->height / GIN_ART_HEIGHT);
  if (spec->card == GIN_CARD_BACK)
    gin_card_art_back (&pen.pen, spec->ink);
  else if (spec->card != GIN_CARD_SPACE)
    gin_card_art_face (&pen.pen, (GinCard) spec->card, spec->face, spec->ink);
  cairo_destroy (cr);
  return take_surface (surface);
}

/* GTK's Cairo renderer converts a texture, slowly, each time that it paints one. */
static void
append_texture (GtkSnapshot *snapshot, GtkWidget *widget, GdkTexture *texture,
                const graphene_rect_t *bounds)
{
  if (!GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (gtk_widget_get_native (widget))))
    {
      gtk_snapshot_append_texture (snapshot, texture, bounds);
      return;
    }

  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, bounds);

  cairo_translate (cr, bounds->origin.x, bounds->origin.y);
  cairo_scale (cr, (double) bounds->size.width / gdk_texture_get_width (texture),
               (double) bounds->size.height / gdk_texture_get_height (texture));
  cairo_set_source_surface (cr, g_object_get_data (G_OBJECT (texture), SURFACE_KEY), 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (cr);
  cairo_destroy (cr);
}

/* Between pixels a moving card is blurred, and takes Cairo several times as long. */
static graphene_rect_t
on_whole_pixels (const graphene_rect_t *place, float scale)
{
  return GRAPHENE_RECT_INIT (
      roundf (place->origin.x * scale) / scale, roundf (place->origin.y * scale) / scale,
      roundf (place->size.width * scale) / scale, roundf (place->size.height * scale) / scale);
}

void
gin_card_texture_draw (const GinCardTextureSpec *spec, GdkTexture *texture, GtkSnapshot *snapshot,
                       GtkWidget *widget, const graphene_rect_t *place)
{
  const float margin = (float) margin_of (spec);
  graphene_rect_t bounds = on_whole_pixels (place, (float) spec->scale);

  graphene_rect_inset (&bounds, -margin * (bounds.size.width / (float) spec->width),
                       -margin * (bounds.size.height / (float) spec->height));
  append_texture (snapshot, widget, texture, &bounds);
}
