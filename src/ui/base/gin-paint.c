#include "ui/base/gin-paint.h"

#include <math.h>

#define LAYOUTS_KEY "gin-layouts"

enum
{
  MAX_LAYOUTS = 16
};

PangoLayout *
gin_paint_get_layout (GtkWidget *widget, const char *text)
{
  GHashTable *layouts = g_object_get_data (G_OBJECT (widget), LAYOUTS_KEY);

  if (layouts == NULL)
    {
      layouts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
      g_object_set_data_full (G_OBJECT (widget), LAYOUTS_KEY, layouts,
                              (GDestroyNotify) g_hash_table_unref);
    }

  PangoLayout *layout = g_hash_table_lookup (layouts, text);

  if (layout != NULL)
    return layout;
  if (g_hash_table_size (layouts) == MAX_LAYOUTS)
    g_hash_table_remove_all (layouts);
  layout = gtk_widget_create_pango_layout (widget, text);
  g_hash_table_insert (layouts, g_strdup (text), layout);
  return layout;
}

graphene_size_t
gin_paint_text_size (PangoLayout *layout)
{
  int width = 0;
  int height = 0;

  pango_layout_get_pixel_size (layout, &width, &height);
  return (graphene_size_t){ (float) width, (float) height };
}

void
gin_paint_text (GtkSnapshot *snapshot, PangoLayout *layout, float x, float y, GdkRGBA color)
{
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (floorf (x), floorf (y)));
  gtk_snapshot_append_layout (snapshot, layout, &color);
  gtk_snapshot_restore (snapshot);
}

void
gin_paint_rounded (GtkSnapshot *snapshot, graphene_rect_t bounds, float radius, GdkRGBA color)
{
  GskRoundedRect shape;

  gsk_rounded_rect_init_from_rect (&shape, &bounds, radius);
  gtk_snapshot_push_rounded_clip (snapshot, &shape);
  gtk_snapshot_append_color (snapshot, &color, &bounds);
  gtk_snapshot_pop (snapshot);
}

void
gin_paint_pill (GtkSnapshot *snapshot, graphene_rect_t bounds, GdkRGBA color)
{
  gin_paint_rounded (snapshot, bounds, MIN (bounds.size.width, bounds.size.height) / 2, color);
}

void
gin_paint_outline (GtkSnapshot *snapshot, graphene_rect_t bounds, float radius, float width,
                   GdkRGBA color)
{
  GskRoundedRect shape;

  gsk_rounded_rect_init_from_rect (&shape, &bounds, radius);
  gtk_snapshot_append_border (snapshot, &shape, (const float[]){ width, width, width, width },
                              (const GdkRGBA[]){ color, color, color, color });
}

void
gin_paint_badge (GtkSnapshot *snapshot, GtkWidget *widget, const char *text, graphene_point_t foot,
                 bool bright)
{
  const GdkRGBA ink = { 0.11F, 0.11F, 0.15F, 1 };
  PangoLayout *layout = gin_paint_get_layout (widget, text);
  const graphene_size_t size = gin_paint_text_size (layout);
  const float end = floorf (size.height / 3);
  const float width = size.width + 2 * end;
  const float x =
      floorf (MAX (MIN (foot.x - width / 2, (float) gtk_widget_get_width (widget) - width), 0));
  const float y = floorf (foot.y - size.height - 2);

  gin_paint_pill (snapshot, GRAPHENE_RECT_INIT (x, y, width, size.height + 2),
                  bright ? GIN_PAINT_GOLD : ink);
  gin_paint_text (snapshot, layout, x + end, y + 1, bright ? ink : (GdkRGBA){ 1, 1, 1, 1 });
}
