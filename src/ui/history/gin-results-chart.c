#include "ui/history/gin-results-chart.h"

#include "ui/base/gin-compat.h"

#include <glib/gi18n.h>

enum
{
  HEIGHT = 132,
  MIN_BAR = 3,
  GAP = 4
};

struct _GinResultsChart
{
  GtkWidget parent_instance;
  GinStatistics figures;
};

G_DEFINE_FINAL_TYPE (GinResultsChart, gin_results_chart, GTK_TYPE_WIDGET)

/* A player can resign while ahead, and then there is no margin to show. */
static double
margin_of (const GinRecentMatch *recent)
{
  const double lead = (double) recent->total - recent->rival_total;

  return MAX (recent->verdict == GIN_WON ? lead : recent->verdict == GIN_LOST ? -lead : 0, 0);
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
draw_bar (GtkSnapshot *snapshot, const GinRecentMatch *recent, graphene_rect_t column,
          double widest)
{
  static const GdkRGBA colors[] = {
    [GIN_WON] = { 0.15F, 0.64F, 0.41F, 1 },
    [GIN_LOST] = { 0.88F, 0.27F, 0.25F, 1 },
  };
  const float middle = column.size.height / 2;
  const float length = MIN_BAR + (middle - MIN_BAR) * (float) (margin_of (recent) / widest);

  column.origin.y = recent->verdict == GIN_WON ? middle - length : middle;
  column.size.height = length;
  gtk_snapshot_append_color (snapshot, &colors[recent->verdict], &column);
}

static void
snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const GinStatistics *figures = &GIN_RESULTS_CHART (widget)->figures;
  const float width = (float) gtk_widget_get_width (widget);
  const float height = (float) gtk_widget_get_height (widget);
  const int won = draw_caption (widget, snapshot, C_ ("chart", "Won"), true);
  const int lost = draw_caption (widget, snapshot, C_ ("chart", "Lost"), false);
  const int left = MAX (won, lost) + 2 * GAP;
  const int step = MAX (((int) width - left) / GIN_MAX_RECENT_MATCHES, GAP + 1);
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
gin_results_chart_show (GinResultsChart *self, const GinStatistics *figures)
{
  g_return_if_fail (GIN_IS_RESULTS_CHART (self));

  self->figures = *figures;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
gin_results_chart_class_init (GinResultsChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = snapshot;
  gtk_widget_class_set_css_name (widget_class, "formchart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
gin_results_chart_init (GinResultsChart *self)
{
  gtk_widget_set_size_request (GTK_WIDGET (self), -1, HEIGHT);
}
