#include "ui/base/gin-layout-utils.h"

#include <pango/pangocairo.h>

enum
{
  DEFAULT_FONT_PIXELS = 15,
  POINTS_PER_INCH = 72
};

int
gin_scale_with_text (GtkWidget *widget, int pixels)
{
  PangoContext *context = gtk_widget_get_pango_context (widget);
  const PangoFontDescription *font = pango_context_get_font_description (context);
  double size = pango_units_to_double (pango_font_description_get_size (font));

  if (!pango_font_description_get_size_is_absolute (font))
    size *= pango_cairo_context_get_resolution (context) / POINTS_PER_INCH;
  return (int) (pixels * (1 + MAX (size / DEFAULT_FONT_PIXELS, 1)) / 2);
}

int
gin_widget_minimum (GtkWidget *widget, GtkOrientation orientation)
{
  int size = 0;

  gtk_widget_measure (widget, orientation, -1, &size, NULL, NULL, NULL);
  return size;
}

int
gin_widget_minimum_height (GtkWidget *widget, int width)
{
  int height = 0;

  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
  return height;
}

void
gin_widget_put (GtkWidget *child, int x, int y, int width, int height)
{
  GtkWidget *parent = gtk_widget_get_parent (child);

  if (gtk_widget_get_direction (parent) == GTK_TEXT_DIR_RTL)
    x = gtk_widget_get_width (parent) - x - width;
  gtk_widget_size_allocate (child, &(GtkAllocation){ x, y, width, height }, -1);
}
