#include "ui/panels/gin-tracker-grid.h"

#include "art/gin-pen.h"
#include "model/table/gin-tracker.h"
#include "ui/base/gin-layout-utils.h"
#include "ui/base/gin-widgets.h"
#include "ui/cards/gin-card-picture.h"

enum
{
  MINIMUM_WIDTH = 24,
  NATURAL_WIDTH = 40
};

struct _GinTrackerGrid
{
  GinItemBox parent_instance;
};

G_DEFINE_FINAL_TYPE (GinTrackerGrid, gin_tracker_grid, GIN_TYPE_ITEM_BOX)

static GtkWidget *
create_widget (GinItemBox *box, gpointer item)
{
  const GinCard card = gin_card_item_get_look (item).card;
  GtkWidget *label = gin_silent_label_new ("", card == GIN_CARD_SPACE ? "count" : "index");
  GtkWidget *button = gin_item_box_new_button (box, label);

  gin_bind (item, "caption", label, "label");
  gin_bind_accessible_label (item, "label", button);
  gin_bind_css_class (item, "dimmed", button);
  gin_bind_css_class (item, "marked", button);
  gin_bind_css_class (item, "selected", button);
  if (card == GIN_CARD_SPACE)
    return button;
  gtk_widget_add_css_class (button, "unseen");
  gin_widget_set_css_class (label, "red", gin_card_ink (card, false) == GIN_INK_RED);
  return button;
}

static int
count_cells (GtkWidget *grid)
{
  int count = 0;

  for (GtkWidget *cell = gtk_widget_get_first_child (grid); cell != NULL;
       cell = gtk_widget_get_next_sibling (cell))
    count++;
  return count;
}

static int
count_rows (GtkWidget *grid)
{
  return MAX (count_cells (grid) - 1, 0) / GIN_TRACKER_COLUMNS + 1;
}

/* Round the edges, so that a heading is never more than a few keys away. */
static bool
arrow_pressed (GinItemBox *box, GtkDirectionType direction)
{
  const int cells = count_cells (GTK_WIDGET (box));
  const int rows = count_rows (GTK_WIDGET (box));
  const bool vertical = direction == GTK_DIR_UP || direction == GTK_DIR_DOWN;
  const bool onward = direction == GTK_DIR_DOWN || direction == GTK_DIR_RIGHT;
  int row = gin_item_box_get_current (box) / GIN_TRACKER_COLUMNS;
  int column = gin_item_box_get_current (box) % GIN_TRACKER_COLUMNS;

  do
    if (vertical)
      row = (row + (onward ? 1 : rows - 1)) % rows;
    else
      column = (column + (onward ? 1 : GIN_TRACKER_COLUMNS - 1)) % GIN_TRACKER_COLUMNS;
  while (row * GIN_TRACKER_COLUMNS + column >= cells);
  return gin_item_box_focus (box, row * GIN_TRACKER_COLUMNS + column);
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  const int cell = gin_widget_largest_child (widget, orientation);

  *minimum = *natural = cell * count_rows (widget);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    return;
  *minimum = MINIMUM_WIDTH * GIN_TRACKER_COLUMNS;
  *natural = MAX (cell, gin_scale_with_text (widget, NATURAL_WIDTH)) * GIN_TRACKER_COLUMNS;
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const int across = width / GIN_TRACKER_COLUMNS;
  const int down = height / count_rows (widget);
  int i = 0;

  for (GtkWidget *cell = gtk_widget_get_first_child (widget); cell != NULL;
       cell = gtk_widget_get_next_sibling (cell), i++)
    gtk_widget_size_allocate (
        cell,
        &(GtkAllocation){ i % GIN_TRACKER_COLUMNS * across, i / GIN_TRACKER_COLUMNS * down,
                          MAX (across, gin_widget_minimum (cell, GTK_ORIENTATION_HORIZONTAL)),
                          down },
        -1);
}

static void
gin_tracker_grid_class_init (GinTrackerGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GIN_ITEM_BOX_CLASS (klass)->create_widget = create_widget;
  GIN_ITEM_BOX_CLASS (klass)->arrow_pressed = arrow_pressed;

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
