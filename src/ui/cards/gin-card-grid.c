#include "ui/cards/gin-card-grid.h"

#include "ui/base/gin-announcer.h"
#include "ui/base/gin-widgets.h"
#include "ui/cards/gin-card-picture.h"

#include <glib/gi18n.h>

enum
{
  COLUMNS = 4,
  CARD_HEIGHT = 38,
  SPACING = 2
};

struct _GinCardGrid
{
  GinItemBox parent_instance;
};

G_DEFINE_FINAL_TYPE (GinCardGrid, gin_card_grid, GIN_TYPE_ITEM_BOX)

static int
cell_size (GtkWidget *grid, GtkOrientation orientation)
{
  return gin_widget_largest_child (grid, orientation) + SPACING;
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  const int rows = (gin_item_box_count (GIN_ITEM_BOX (widget)) + COLUMNS - 1) / COLUMNS;

  *minimum = *natural =
      cell_size (widget, orientation) * (orientation == GTK_ORIENTATION_VERTICAL ? rows : COLUMNS);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const int across = width / COLUMNS;
  const int down = cell_size (widget, GTK_ORIENTATION_VERTICAL);
  int i = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child), i++)
    gtk_widget_size_allocate (child,
                              &(GtkAllocation){ i % COLUMNS * across, i / COLUMNS * down,
                                                across - SPACING, down - SPACING },
                              -1);
}

static GtkBox *
new_box (GtkOrientation orientation)
{
  return g_object_new (GTK_TYPE_BOX, "orientation", orientation, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, "valign", GTK_ALIGN_CENTER, NULL);
}

static GtkWidget *
new_line (gpointer item, const char *property, const char *css_class)
{
  GtkWidget *label = gin_bound_label_new (item, property, css_class);

  /* It asks for the width of a letter, and is cut short to what it is given. */
  g_object_set (label, "width-chars", 1, "max-width-chars", 1, NULL);
  return label;
}

static GtkWidget *
create_widget (GinItemBox *box, gpointer item)
{
  GtkBox *cell = new_box (GTK_ORIENTATION_HORIZONTAL);
  GtkBox *words = new_box (GTK_ORIENTATION_VERTICAL);
  GtkWidget *picture = gin_card_picture_new (item);
  GtkWidget *button = gin_item_box_new_button (box, GTK_WIDGET (cell));

  gtk_widget_set_size_request (picture, gin_card_width (CARD_HEIGHT), CARD_HEIGHT);
  gtk_widget_set_valign (picture, GTK_ALIGN_CENTER);
  gtk_widget_set_hexpand (GTK_WIDGET (words), TRUE);
  gtk_box_append (words, new_line (item, "caption", "value"));
  GtkWidget *note = new_line (item, "note", "note");

  gin_bind_visible_if_text (item, "note", note);
  gtk_box_append (words, note);
  gtk_box_append (cell, picture);
  gtk_box_append (cell, GTK_WIDGET (words));
  gin_bind_accessible_label (item, "label", button);
  gin_bind_css_class (item, "dimmed", button);
  return button;
}

/* Every arrow steps by one: a listener cannot see the rows, and must not skip a card. */
static bool
arrow_pressed (GinItemBox *box, GtkDirectionType direction)
{
  const bool back = direction == GTK_DIR_LEFT || direction == GTK_DIR_UP;

  if (gin_item_box_focus (box, gin_item_box_get_current (box) + (back ? -1 : 1)))
    return true;
  if (direction == GTK_DIR_DOWN)
    g_signal_emit_by_name (gtk_widget_get_root (GTK_WIDGET (box)), "move-focus",
                           GTK_DIR_TAB_FORWARD);
  else
    gin_announce (GTK_WIDGET (box),
                  back ? _ ("This is the first card.") : _ ("This is the last card."));
  return true;
}

static void
gin_card_grid_class_init (GinCardGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->measure = measure;
  widget_class->size_allocate = allocate;

  GIN_ITEM_BOX_CLASS (klass)->create_widget = create_widget;
  GIN_ITEM_BOX_CLASS (klass)->arrow_pressed = arrow_pressed;
  gtk_widget_class_set_css_name (widget_class, "cardgrid");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TAB_PANEL);
}

static void
gin_card_grid_init (GinCardGrid *self)
{
  g_object_set (self, "is-list", TRUE, "click-activates", FALSE, "hexpand", FALSE, NULL);
}
