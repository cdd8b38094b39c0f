#include "ui/widgets/gin-wrap-box.h"

#include "ui/base/gin-layout-utils.h"
#include "ui/base/gin-widgets.h"

enum
{
  ANY_WIDTH = G_MAXINT / 2
};

struct _GinWrapBox
{
  GtkWidget parent_instance;
};

typedef struct
{
  GtkWidget *end; /* the first child of the next line */
  int width;
  int expanding;
} Line;

G_DEFINE_FINAL_TYPE (GinWrapBox, gin_wrap_box, GTK_TYPE_WIDGET)

static int
width_of (GtkWidget *child, int maximum)
{
  int minimum = 0;
  int natural = 0;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &natural, NULL, NULL);
  return MAX (minimum, MIN (natural, maximum));
}

static int
width_in (const Line *line, GtkWidget *child, int width)
{
  return width_of (child, width)
         + (gtk_widget_get_hexpand (child) ? (width - line->width) / MAX (line->expanding, 1) : 0);
}

static Line
fill_line (GtkWidget *first, int width)
{
  Line line = { first };

  for (; line.end != NULL; line.end = gtk_widget_get_next_sibling (line.end))
    {
      if (!gtk_widget_should_layout (line.end))
        continue;

      const int wide = width_of (line.end, width);

      if (line.width > 0 && line.width + wide > width)
        break;
      line.width += wide;
      line.expanding += gtk_widget_get_hexpand (line.end);
    }
  return line;
}

static int
height_of (GtkWidget *first, const Line *line, int width)
{
  int height = 0;

  for (GtkWidget *child = first; child != line->end; child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_should_layout (child))
      {
        const int high = gin_widget_minimum_height (
            child, width < ANY_WIDTH ? width_in (line, child, width) : -1);

        height = MAX (height, high);
      }
  return height;
}

static int
height_for (GtkWidget *widget, int width)
{
  int height = 0;

  for (GtkWidget *first = gtk_widget_get_first_child (widget); first != NULL;)
    {
      const Line line = fill_line (first, width);

      height += height_of (first, &line, width);
      first = line.end;
    }
  return height;
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = *natural = height_for (widget, for_size < 0 ? ANY_WIDTH : for_size);
  else
    {
      *minimum = gin_widget_largest_child (widget, orientation);
      *natural = fill_line (gtk_widget_get_first_child (widget), ANY_WIDTH).width;
    }
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkAllocation place = { .y = (height - height_for (widget, width)) / 2 };

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       place.y += place.height)
    {
      const Line line = fill_line (child, width);

      place.x = line.expanding > 0 ? 0 : (width - line.width) / 2;
      place.height = height_of (child, &line, width);
      for (; child != line.end; child = gtk_widget_get_next_sibling (child))
        if (gtk_widget_should_layout (child))
          {
            place.width = width_in (&line, child, width);
            gin_widget_put (child, place.x, place.y, place.width, place.height);
            place.x += place.width;
          }
    }
}

GtkLayoutManager *
gin_wrap_layout_new (void)
{
  return gtk_custom_layout_new (get_request_mode, measure, allocate);
}

static void
dispose (GObject *object)
{
  gin_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (gin_wrap_box_parent_class)->dispose (object);
}

static void
gin_wrap_box_class_init (GinWrapBoxClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "wrapbox");
}

static void
gin_wrap_box_init (GinWrapBox *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), gin_wrap_layout_new ());
}
