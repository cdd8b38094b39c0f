#include "ui/widgets/gin-hide-if-narrow.h"

#include "ui/base/gin-layout-utils.h"
#include "ui/base/gin-widgets.h"

#include <stdbool.h>

struct _GinHideIfNarrow
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (GinHideIfNarrow, gin_hide_if_narrow, GTK_TYPE_WIDGET)

static int
height_within (GtkWidget *child, int width)
{
  return gin_widget_minimum (child, GTK_ORIENTATION_HORIZONTAL) <= width
             ? gin_widget_minimum (child, GTK_ORIENTATION_VERTICAL)
             : 0;
}

static int
total_height (GtkWidget *widget, int width)
{
  int height = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    height += height_within (child, width);
  return height;
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  const bool across = orientation == GTK_ORIENTATION_HORIZONTAL;

  *natural =
      across ? gin_widget_largest_child (widget, orientation) : total_height (widget, G_MAXINT);
  *minimum = across ? 0 : *natural;
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  int y = (height - total_height (widget, width)) / 2;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      const int high = height_within (child, width);

      gtk_widget_set_child_visible (child, high > 0);
      if (high > 0)
        gin_widget_put (child, 0, y, width, high);
      y += high;
    }
}

static void
dispose (GObject *object)
{
  gin_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (gin_hide_if_narrow_parent_class)->dispose (object);
}

static void
gin_hide_if_narrow_class_init (GinHideIfNarrowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  widget_class->measure = measure;
  widget_class->size_allocate = allocate;
  gtk_widget_class_set_css_name (widget_class, "optional");
}

static void
gin_hide_if_narrow_init (GinHideIfNarrow *self)
{
}
