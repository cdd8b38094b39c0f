#include "ui/widgets/gin-two-pane.h"

#include "ui/base/gin-layout-utils.h"
#include "ui/base/gin-widgets.h"

enum
{
  MIN_WIDTH = 600
};

enum
{
  SIDE = 1,
  TOP,
  N_PROPS
};

struct _GinTwoPane
{
  GtkWidget parent_instance;
  int values[N_PROPS];
};

G_DEFINE_FINAL_TYPE (GinTwoPane, gin_two_pane, GTK_TYPE_WIDGET)

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = gin_widget_largest_child (widget, orientation)
                        * (orientation == GTK_ORIENTATION_VERTICAL ? 2 : 1);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const int *values = GIN_TWO_PANE (widget)->values;
  GtkWidget *first = gtk_widget_get_first_child (widget);
  GtkWidget *second = gtk_widget_get_last_child (widget);
  const int side = MAX (values[SIDE] > 0 ? gin_scale_with_text (widget, values[SIDE]) : width / 2,
                        gin_widget_minimum (first, GTK_ORIENTATION_HORIZONTAL));
  const int minimum_height = gin_widget_largest_child (widget, GTK_ORIENTATION_VERTICAL);
  const int top = CLAMP (height * values[TOP] / 100, minimum_height, height - minimum_height);
  const bool beside = width >= gin_scale_with_text (widget, MIN_WIDTH)
                      && width - side >= gin_widget_minimum (second, GTK_ORIENTATION_HORIZONTAL);

  gin_widget_put (first, 0, 0, beside ? side : width, beside ? height : top);
  if (beside)
    gin_widget_put (second, side, 0, width - side, height);
  else
    gin_widget_put (second, 0, top, width, height - top);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  GIN_TWO_PANE (object)->values[id] = g_value_get_int (value);
}

static void
dispose (GObject *object)
{
  gin_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (gin_two_pane_parent_class)->dispose (object);
}

static void
gin_two_pane_class_init (GinTwoPaneClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = set_property;
  object_class->dispose = dispose;
  GTK_WIDGET_CLASS (klass)->measure = measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = allocate;
  g_object_class_install_property (object_class, SIDE,
                                   g_param_spec_int ("side", NULL, NULL, 0, MIN_WIDTH, 0, flags));
  g_object_class_install_property (object_class, TOP,
                                   g_param_spec_int ("top", NULL, NULL, 0, 100, 50, flags));
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "pair");
}

static void
gin_two_pane_init (GinTwoPane *self)
{
  gtk_widget_set_vexpand (GTK_WIDGET (self), TRUE);
}
