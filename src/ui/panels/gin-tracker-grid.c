#include "ui/panels/gin-tracker-grid.h"

#include "model/table/gin-tracker.h"
#include "ui/base/gin-widgets.h"
#include "ui/cards/gin-card-picture.h"

enum
{
  CARD_HEIGHT = 50
};

struct _GinTrackerGrid
{
  GinItemBox parent_instance;
};

G_DEFINE_FINAL_TYPE (GinTrackerGrid, gin_tracker_grid, GIN_TYPE_ITEM_BOX)

static GtkWidget *
create_widget (GinItemBox *box, gpointer item)
{
  GtkBox *cell =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                    GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *button = gin_item_box_new_button (box, GTK_WIDGET (cell));

  if (gin_card_item_get_look (item).card == GIN_CARD_SPACE)
    {
      gtk_box_append (cell, gin_bound_label_new (item, "caption", "heading"));
      gtk_box_append (cell, gin_bound_label_new (item, "note", "note"));
    }
  else
    {
      GtkWidget *picture = gin_card_picture_new (item);

      gtk_widget_set_size_request (picture, gin_card_width (CARD_HEIGHT), CARD_HEIGHT);
      gtk_widget_set_halign (picture, GTK_ALIGN_CENTER);
      gtk_box_append (cell, picture);
      gtk_box_append (cell, gin_bound_label_new (item, "caption", "note"));
    }
  gin_bind_accessible_label (item, "label", button);
  gin_bind_css_class (item, "dimmed", button);
  gin_bind_css_class (item, "selected", button);
  return button;
}

/* Too narrow for the ranks to go across, so they go down. */
static bool
is_upright (GtkWidget *grid, int width)
{
  return width >= 0
         && width
                < GIN_TRACKER_COLUMNS * gin_widget_largest_child (grid, GTK_ORIENTATION_HORIZONTAL);
}

/* Round the edges, so that a heading is never more than a few keys away. */
static bool
arrow_pressed (GinItemBox *box, GtkDirectionType direction)
{
  int row = gin_item_box_get_current (box) / GIN_TRACKER_COLUMNS;
  int column = gin_item_box_get_current (box) % GIN_TRACKER_COLUMNS;
  const bool vertical = direction == GTK_DIR_UP || direction == GTK_DIR_DOWN;
  const bool onward = direction == GTK_DIR_DOWN || direction == GTK_DIR_RIGHT;

  if (vertical != is_upright (GTK_WIDGET (box), gtk_widget_get_width (GTK_WIDGET (box))))
    row += onward ? 1 : GIN_TRACKER_ROWS - 1;
  else
    column += onward ? 1 : GIN_TRACKER_COLUMNS - 1;
  return gin_item_box_focus (box, row % GIN_TRACKER_ROWS * GIN_TRACKER_COLUMNS
                                      + column % GIN_TRACKER_COLUMNS);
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
  *minimum = *natural =
      gin_widget_largest_child (widget, orientation)
      * (orientation == GTK_ORIENTATION_HORIZONTAL || !is_upright (widget, for_size)
             ? GIN_TRACKER_ROWS
             : GIN_TRACKER_COLUMNS);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const bool upright = is_upright (widget, width);
  const int across = width / (upright ? GIN_TRACKER_ROWS : GIN_TRACKER_COLUMNS);
  const int down = height / (upright ? GIN_TRACKER_COLUMNS : GIN_TRACKER_ROWS);
  int i = 0;

  for (GtkWidget *cell = gtk_widget_get_first_child (widget); cell != NULL;
       cell = gtk_widget_get_next_sibling (cell), i++)
    {
      const int rank = i % GIN_TRACKER_COLUMNS;
      const int suit = i / GIN_TRACKER_COLUMNS;

      gtk_widget_size_allocate (cell,
                                &(GtkAllocation){ (upright ? suit : rank) * across,
                                                  (upright ? rank : suit) * down, across, down },
                                -1);
    }
}

static void
gin_tracker_grid_class_init (GinTrackerGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GIN_ITEM_BOX_CLASS (klass)->create_widget = create_widget;
  GIN_ITEM_BOX_CLASS (klass)->arrow_pressed = arrow_pressed;
  widget_class->get_request_mode = get_request_mode;
  widget_class->measure = measure;
  widget_class->size_allocate = allocate;
  gtk_widget_class_set_css_name (widget_class, "tracker");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TAB_PANEL);
}

static void
gin_tracker_grid_init (GinTrackerGrid *self)
{
  g_object_set (self, "is-list", TRUE, "click-activates", FALSE, NULL);
}
