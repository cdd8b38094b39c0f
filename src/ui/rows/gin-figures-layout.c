#include "ui/rows/gin-figures-layout.h"

#include "ui/base/gin-layout-utils.h"

enum
{
  WIDEST_COLUMN = 90,
  NARROWEST_COLUMN = 36,
  /* In percent of the row. */
  FIGURES_SHARE = 64,
  GAP = 4,
};

static int
count_figures (GtkWidget *row)
{
  int count = -1;

  for (GtkWidget *child = gtk_widget_get_first_child (row); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    count++;
  return MAX (count, 1);
}

static int
column_width (GtkWidget *row, int width)
{
  return MIN (gin_scale_with_text (row, WIDEST_COLUMN),
              width * FIGURES_SHARE / 100 / count_figures (row));
}

static int
width_of (GtkWidget *child, int width)
{
  GtkWidget *row = gtk_widget_get_parent (child);
  const int column = column_width (row, width);

  return MAX (gin_widget_minimum (child, GTK_ORIENTATION_HORIZONTAL),
              child == gtk_widget_get_first_child (row) ? width - count_figures (row) * column
                                                        : column - GAP);
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *row)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *row, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  const int words =
      gin_widget_minimum (gtk_widget_get_first_child (row), GTK_ORIENTATION_HORIZONTAL);

  *minimum = words + count_figures (row) * gin_scale_with_text (row, NARROWEST_COLUMN);
  *natural = words + count_figures (row) * gin_scale_with_text (row, WIDEST_COLUMN);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return;

  const int width = for_size < 0 ? *natural : for_size;

  *minimum = 0;
  for (GtkWidget *child = gtk_widget_get_first_child (row); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      gtk_widget_measure (child, orientation, width_of (child, width), natural, NULL, NULL, NULL);
      *minimum = *natural = MAX (*minimum, *natural);
    }
}

static void
allocate (GtkWidget *row, int width, int height, int baseline)
{
  GtkWidget *words = gtk_widget_get_first_child (row);
  int right = width;

  for (GtkWidget *figure = gtk_widget_get_last_child (row); figure != words;
       figure = gtk_widget_get_prev_sibling (figure), right -= column_width (row, width))
    gin_widget_put (figure, right - width_of (figure, width), 0, width_of (figure, width), height);
  gin_widget_put (words, 0, 0, width_of (words, width), height);
}

GtkLayoutManager *
gin_figures_layout_new (void)
{
  return gtk_custom_layout_new (get_request_mode, measure, allocate);
}
