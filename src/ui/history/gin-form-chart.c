#include "ui/history/gin-form-chart.h"

#include "ui/base/gin-compat.h"

#include <glib/gi18n.h>

enum
{
  HEIGHT = 132,
  LEAST_BAR = 3,
  GAP = 4
};

struct _GinFormChart
{
  GtkWidget parent_instance;
  GinFigures figures;
};

G_DEFINE_FINAL_TYPE (GinFormChart, gin_form_chart, GTK_TYPE_WIDGET)

/* A player can resign while ahead, and then there is no margin to show. */
static double
margin_of (const GinOuting *outing)
{
  const double lead = (double) outing->total - outing->rival_total;

  return MAX (outing->verdict == GIN_WON ? lead : outing->verdict == GIN_LOST ? -lead : 0, 0);
}

/* Writes @text at the left edge, and returns its width. */
static int
draw_caption (GtkWidget *widget, GtkSnapshot *snapshot, const char *text, bool above)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  const GdkRGBA ink = gin_widget_get_color (widget);
  const float middle = (float) gtk_widget_get_height (widget) / 2;
  int width = 0;
  int height = 0;

  pango_layout_get_pixel_size (layout, &width, &height);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT (0, above ? middle - GAP - (float) height : middle + GAP));
  gtk_snapshot_append_layout (snapshot, layout, &ink);
  gtk_snapshot_restore (snapshot);
  return width;
}

/* Direction tells a win from a loss, so the colours need not. */
static void
draw_bar (GtkSnapshot *snapshot, const GinOuting *outing, graphene_rect_t column, double widest)
{
  static const GdkRGBA colors[] = {
    [GIN_WON] = { 0.15F, 0.64F, 0.41F, 1 },
    [GIN_LOST] = { 0.88F, 0.27F, 0.25F, 1 },
  };
  const float middle = column.size.height / 2;
  const float length = LEAST_BAR + (middle - LEAST_BAR) * (float) (margin_of (outing) / widest);

  column.origin.y = outing->verdict == GIN_WON ? middle - length : middle;
  column.size.height = length;
  gtk_snapshot_append_color (snapshot, &colors[outing->verdict], &column);
}

static void
snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const GinFigures *figures = &GIN_FORM_CHART (widget)->figures;
  const float width = (float) gtk_widget_get_width (widget);
  const float height = (float) gtk_widget_get_height (widget);
  const int won = draw_caption (widget, snapshot, C_ ("chart", "Won"), true);
  const int lost = draw_caption (widget, snapshot, C_ ("chart", "Lost"), false);
  const int left = MAX (won, lost) + 2 * GAP;
  const int step = MAX (((int) width - left) / GIN_FORM_LENGTH, GAP + 1);
  GdkRGBA axis = gin_widget_get_color (widget);
  double widest = 1;

  for (int i = 0; i < figures->form_length; i++)
    widest = MAX (widest, margin_of (&figures->form[i]));
  for (int i = 0; i < figures->form_length; i++)
    draw_bar (snapshot, &figures->form[i],
              GRAPHENE_RECT_INIT ((float) (left + i * step), 0, (float) (step - GAP), height),
              widest);
  axis.alpha *= 0.5F;
  gtk_snapshot_append_color (snapshot, &axis, &GRAPHENE_RECT_INIT (0, height / 2, width, 1));
}

void
gin_form_chart_show (GinFormChart *self, const GinFigures *figures)
{
  self->figures = *figures;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
gin_form_chart_class_init (GinFormChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = snapshot;
  gtk_widget_class_set_css_name (widget_class, "formchart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
gin_form_chart_init (GinFormChart *self)
{
  gtk_widget_set_size_request (GTK_WIDGET (self), -1, HEIGHT);
}
