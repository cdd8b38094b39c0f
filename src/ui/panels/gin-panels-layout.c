#include "ui/panels/gin-panels-layout.h"

#include "ui/base/gin-layout-utils.h"
#include "ui/base/gin-widgets.h"

enum
{

  LOG_WIDTH = 260,
  ADVICE_WIDTH = 348,
};

static void
measure (GtkWidget *panels, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = gin_widget_largest_child (panels, orientation);
  else
    *minimum = gin_widget_minimum (gtk_widget_get_first_child (panels), orientation)
               + gin_widget_minimum (gtk_widget_get_last_child (panels), orientation);
  *natural = *minimum;
}

static int
height_without_scrolling (GtkWidget *scroller, int width)
{
  GtkWidget *viewport = gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (scroller));

  return gin_widget_minimum_height (gtk_viewport_get_child (GTK_VIEWPORT (viewport)), width);
}

static int
at_least (GtkWidget *child, GtkOrientation orientation, int size)
{
  const int minimum = gin_widget_minimum (child, orientation);

  return MAX (minimum, size);
}

static void
allocate (GtkWidget *panels, int width, int height, int baseline)
{
  GtkWidget *advice = gtk_widget_get_first_child (panels);
  GtkWidget *log = gtk_widget_get_last_child (panels);
  const int beside = at_least (advice, GTK_ORIENTATION_HORIZONTAL,
                               MAX (gin_scale_with_text (panels, ADVICE_WIDTH), width / 2));

  if (!gtk_widget_get_visible (advice) || !gtk_widget_get_visible (log))
    {
      gin_widget_put (gtk_widget_get_visible (log) ? log : advice, 0, 0, width, height);
      return;
    }
  if (width > height
      && width - beside
             >= at_least (log, GTK_ORIENTATION_HORIZONTAL, gin_scale_with_text (panels, LOG_WIDTH)))
    {
      gin_widget_put (advice, 0, 0, beside, height);
      gin_widget_put (log, beside, 0, width - beside, height);
      return;
    }

  const int wanted = height_without_scrolling (advice, width);
  const int room = height - gin_widget_minimum (log, GTK_ORIENTATION_VERTICAL);
  /* Beside the table, which shows the latest news itself, the log goes under the edge if that lets
   * the advice be seen whole. */
  const bool yields = width <= gin_scale_with_text (panels, ADVICE_WIDTH) && wanted > room
                      && wanted <= height && !gin_widget_holds_focus (log);
  const int above =
      yields ? height : at_least (advice, GTK_ORIENTATION_VERTICAL, MIN (wanted, room));

  gin_widget_put (advice, 0, 0, width, above);
  gin_widget_put (log, 0, above, width, height - MIN (above, room));
}

GtkLayoutManager *
gin_panels_layout_new (void)
{
  return gtk_custom_layout_new (NULL, measure, allocate);
}
