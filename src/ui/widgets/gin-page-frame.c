#include "ui/widgets/gin-page-frame.h"

#include "ui/base/gin-layout-utils.h"
#include "ui/base/gin-widgets.h"

enum
{
  SPACING = 12
};

struct _GinPageFrame
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (GinPageFrame, gin_page_frame, GTK_TYPE_WIDGET)

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static GtkWidget *
get_buttons (GtkWidget *widget)
{
  return gtk_widget_get_next_sibling (gtk_widget_get_first_child (widget));
}

static int
height_of_foot (GtkWidget *widget, int width)
{
  return get_buttons (widget) != NULL
             ? SPACING + gin_widget_minimum_height (get_buttons (widget), width)
             : 0;
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *scroller = gtk_widget_get_first_child (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = *natural = gin_widget_largest_child (widget, orientation);
      return;
    }

  const int foot = height_of_foot (widget, for_size);
  /* A scrolled window would not tell its content the width. */
  GtkWidget *content = gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (scroller));

  *minimum = gin_widget_minimum_height (scroller, for_size) + foot;
  *natural = MAX (*minimum, gin_widget_minimum_height (content, for_size) + foot);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const int foot = height_of_foot (widget, width);

  gin_widget_put (gtk_widget_get_first_child (widget), 0, 0, width, height - foot);
  if (foot > 0)
    gin_widget_put (get_buttons (widget), 0, height - foot + SPACING, width, foot - SPACING);
}

static void
dispose (GObject *object)
{
  gin_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (gin_page_frame_parent_class)->dispose (object);
}

static void
gin_page_frame_class_init (GinPageFrameClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  widget_class->get_request_mode = get_request_mode;
  widget_class->measure = measure;
  widget_class->size_allocate = allocate;
}

static void
gin_page_frame_init (GinPageFrame *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "sheet");
}
