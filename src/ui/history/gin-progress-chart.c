#include "ui/history/gin-progress-chart.h"

#include "ui/base/gin-compat.h"

#include <math.h>

enum
{
  HEIGHT = 132,
  MARGIN = 10,
  GAP = 8,
  RADIUS = 4,
  SCALE_STEP = 20
};

static const GdkRGBA line_color = { 0.21F, 0.52F, 0.89F, 1 };

struct _GinProgressChart
{
  GtkWidget parent_instance;

  GinProgress progress;
};

G_DEFINE_FINAL_TYPE (GinProgressChart, gin_progress_chart, GTK_TYPE_WIDGET)

static int
find_scale (const GinProgress *progress)
{
  double worst = 1;

  for (int i = 0; i < progress->count; i++)
    worst = MAX (worst, gin_skill_error (&progress->periods[i].skill)
                            + gin_skill_margin (&progress->periods[i].skill));

  return SCALE_STEP * (int) ceil (worst / SCALE_STEP);
}

static double
height_of (double error, int scale)
{
  return MARGIN + (HEIGHT - 2 * MARGIN) * MAX (error, 0) / scale;
}

/* Returns the width of its figure. */
static int
draw_rule (GtkWidget *widget, cairo_t *cairo, int error, int scale)
{
  g_autofree char *figure = g_strdup_printf ("%d", error);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, figure);
  GdkRGBA ink = gin_widget_get_color (widget);
  int width = 0;
  int height = 0;

  pango_layout_get_pixel_size (layout, &width, &height);
  gdk_cairo_set_source_rgba (cairo, &ink);
  cairo_move_to (cairo, 0, height_of (error, scale) - height / 2.0);
  pango_cairo_show_layout (cairo, layout);
  ink.alpha *= 0.25F;
  gdk_cairo_set_source_rgba (cairo, &ink);
  cairo_rectangle (cairo, width + GAP, floor (height_of (error, scale)),
                   gtk_widget_get_width (widget), 1);
  cairo_fill (cairo);

  return width;
}

static void
draw_period (cairo_t *cairo, const GinSkill *skill, double x, int scale)
{
  const double error = gin_skill_error (skill);

  cairo_move_to (cairo, x, height_of (error - gin_skill_margin (skill), scale));
  cairo_line_to (cairo, x, height_of (error + gin_skill_margin (skill), scale));
  cairo_stroke (cairo);
  cairo_arc (cairo, x, height_of (error, scale), RADIUS, 0, 2 * G_PI);
  cairo_fill (cairo);
}

static void
snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const GinProgress *progress = &GIN_PROGRESS_CHART (widget)->progress;
  const int width = gtk_widget_get_width (widget);
  const int scale = find_scale (progress);
  cairo_t *cairo =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, (float) width, HEIGHT));

  draw_rule (widget, cairo, 0, scale);
  draw_rule (widget, cairo, scale / 2, scale);

  const int left = draw_rule (widget, cairo, scale, scale) + GAP;
  const double step = (double) (width - left) / MAX (progress->count, 1);

  gdk_cairo_set_source_rgba (cairo, &line_color);
  for (int i = 0; i < progress->count; i++)
    cairo_line_to (cairo, width - (i + 0.5) * step,
                   height_of (gin_skill_error (&progress->periods[i].skill), scale));
  cairo_stroke (cairo);
  for (int i = 0; i < progress->count; i++)
    draw_period (cairo, &progress->periods[i].skill, width - (i + 0.5) * step, scale);
  cairo_destroy (cairo);
}

void
gin_progress_chart_show (GinProgressChart *self, const GinProgress *progress)
{
  g_return_if_fail (GIN_IS_PROGRESS_CHART (self));

  self->progress = *progress;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
gin_progress_chart_class_init (GinProgressChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = snapshot;
  gtk_widget_class_set_css_name (widget_class, "formchart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
gin_progress_chart_init (GinProgressChart *self)
{
  gtk_widget_set_size_request (GTK_WIDGET (self), -1, HEIGHT + GAP);
}
