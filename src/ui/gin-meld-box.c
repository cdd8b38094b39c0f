#include "ui/gin-meld-box.h"

#include "model/gin-meld-item.h"
#include "ui/gin-fan.h"
#include "ui/gin-widgets.h"

enum
{
  CARD_HEIGHT = 46,
  SPREAD = 60,
  /* Room for one line is kept from the start, so that the table does not jump at the first meld. */
  LINE_HEIGHT = CARD_HEIGHT + 8,
  SPACING = 4
};

struct _GinMeldBox
{
  GinItemBox parent_instance;
};

G_DEFINE_FINAL_TYPE (GinMeldBox, gin_meld_box, GIN_TYPE_ITEM_BOX)

static int
width_of (GtkWidget *child, int most)
{
  int least = 0;
  int natural = 0;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);
  return MAX (least, MIN (natural, most));
}

/* Returns the first child that does not fit on the line, and gives the width of those that do. */
static GtkWidget *
fill_line (GtkWidget *first, int width, int *used)
{
  GtkWidget *child = gtk_widget_get_next_sibling (first);

  *used = width_of (first, width);
  for (; child != NULL && *used + SPACING + width_of (child, width) <= width;
       child = gtk_widget_get_next_sibling (child))
    *used += SPACING + width_of (child, width);
  return child;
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
  GtkWidget *child = gtk_widget_get_first_child (widget);
  int size = 0;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    for (; child != NULL; child = gtk_widget_get_next_sibling (child))
      size = MAX (size, width_of (child, 0));
  else
    for (int used = 0; child != NULL; size += LINE_HEIGHT)
      child = fill_line (child, for_size < 0 ? G_MAXINT / 2 : for_size, &used);
  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? size : MAX (size, LINE_HEIGHT);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkAllocation place = { .height = LINE_HEIGHT };

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       place.y += LINE_HEIGHT)
    {
      int used = 0;
      const GtkWidget *end = fill_line (child, width, &used);

      for (place.x = (width - used) / 2; child != end; child = gtk_widget_get_next_sibling (child))
        {
          place.width = width_of (child, width);
          gtk_widget_size_allocate (child, &place, -1);
          place.x += place.width + SPACING;
        }
    }
}

static GtkWidget *
create_widget (GinItemBox *box, gpointer item)
{
  GtkWidget *button = gin_item_box_new_button (
      box, g_object_new (GIN_TYPE_FAN, "model", gin_model_part (item, "cards"), "card-height",
                         CARD_HEIGHT, "spread", SPREAD, NULL));

  gtk_widget_set_focus_on_click (button, FALSE);
  gin_bind_accessible_label (item, "label", button);
  gin_bind_css_class (item, "marked", button);
  return button;
}

static void
on_activated (GinMeldBox *self, int position)
{
  g_autoptr (GinMeldItem) item =
      g_list_model_get_item (gin_model_part (self, "model"), (guint) position);

  gtk_widget_activate_action (GTK_WIDGET (self), "play.lay-on", "y", gin_meld_item_get_card (item));
}

static void
gin_meld_box_class_init (GinMeldBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->get_request_mode = get_request_mode;
  widget_class->measure = measure;
  widget_class->size_allocate = allocate;
  GIN_ITEM_BOX_CLASS (klass)->create_widget = create_widget;
  GIN_ITEM_BOX_CLASS (klass)->arrow_pressed = gin_item_box_step_sideways;
  gtk_widget_class_set_css_name (widget_class, "meldbox");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TAB_PANEL);
}

static void
gin_meld_box_init (GinMeldBox *self)
{
  g_object_set (self, "is-list", TRUE, NULL);
  g_signal_connect (self, "activated", G_CALLBACK (on_activated), NULL);
}
