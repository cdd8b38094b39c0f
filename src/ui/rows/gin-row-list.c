#include "ui/rows/gin-row-list.h"

#include "ui/base/gin-widgets.h"
#include "ui/rows/gin-row-face.h"

#define HEARD_KEY "gin-heard"

enum
{
  MAX_SPARES = 16
};

enum
{
  PROP_LEADS_ON = 1,
  PROP_HIDES_HANDS
};

struct _GinRowList
{
  GinItemBox parent_instance;
  bool leads_on;
  bool hides_hands;
  GtkWidget *retired; /* the last row to go that had had the focus */
  GQueue spares;      /* hidden children, the one that left last coming first */
};

G_DEFINE_FINAL_TYPE (GinRowList, gin_row_list, GIN_TYPE_ITEM_BOX)

static int
compare_faces (gconstpointer spare, gconstpointer row)
{
  return !gin_row_face_fits_both (gin_item_box_item_of ((GtkWidget *) spare), (GinRow *) row);
}

static GtkWidget *
take_spare (GinRowList *self, GinRow *row)
{
  GList *link = g_queue_find_custom (&self->spares, row, compare_faces);
  GtkWidget *button = link != NULL ? link->data : NULL;

  if (button == NULL)
    return NULL;
  g_queue_delete_link (&self->spares, link);
  gin_row_face_fill (gtk_button_get_child (GTK_BUTTON (button)), row);
  return button;
}

static GtkWidget *
create_widget (GinItemBox *box, gpointer row)
{
  GtkWidget *button = take_spare (GIN_ROW_LIST (box), row);

  if (button == NULL)
    button = gin_item_box_new_button (box, gin_row_face_new (row, GIN_ROW_LIST (box)->hides_hands));
  gtk_widget_add_css_class (button, gin_row_get_style_name (row));
  gin_widget_set_label (button, gin_row_get_text (row));
  gtk_widget_set_visible (button, TRUE);
  return button;
}

/* Orca compares the new focus with the old. If the old is gone, it reads the window's title again.
 */
static void
retire (GinRowList *self, GtkWidget *button)
{
  g_clear_pointer (&self->retired, gtk_widget_unparent);
  gtk_widget_set_visible (button, FALSE);
  self->retired = button;
}

/* A screen reader would say nothing on coming to a widget that it takes for the focus still, and a
 * press must not end as a click on another row. */
static void
remove_widget (GinItemBox *box, GtkWidget *button)
{
  GQueue *spares = &GIN_ROW_LIST (box)->spares;

  if (g_object_get_data (G_OBJECT (button), HEARD_KEY) != NULL
      || gtk_widget_get_state_flags (button) & GTK_STATE_FLAG_ACTIVE)
    {
      retire (GIN_ROW_LIST (box), button);
      return;
    }
  gtk_widget_set_visible (button, FALSE);
  g_queue_push_head (spares, button);
  if (spares->length > MAX_SPARES)
    gtk_widget_unparent (g_queue_pop_tail (spares));
}

static void
set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  if (child != NULL)
    g_object_set_data (G_OBJECT (child), HEARD_KEY, child);
  GTK_WIDGET_CLASS (gin_row_list_parent_class)->set_focus_child (widget, child);
}

static bool
arrow_pressed (GinItemBox *box, GtkDirectionType direction)
{
  if (direction != GTK_DIR_DOWN || !GIN_ROW_LIST (box)->leads_on)
    return gin_item_box_step_vertically (box, direction);
  if (!gin_item_box_focus (box, gin_item_box_get_current (box) + 1))
    g_signal_emit_by_name (gtk_widget_get_root (GTK_WIDGET (box)), "move-focus",
                           GTK_DIR_TAB_FORWARD);
  return true;
}

static bool *
flag_for (GObject *object, guint id)
{
  return id == PROP_LEADS_ON ? &GIN_ROW_LIST (object)->leads_on
                             : &GIN_ROW_LIST (object)->hides_hands;
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, *flag_for (object, id));
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  *flag_for (object, id) = g_value_get_boolean (value);
}

void
gin_row_list_set_text (GinRowList *self, const char *text)
{
  g_return_if_fail (GIN_IS_ROW_LIST (self));

  g_autoptr (GListStore) rows = g_list_store_new (GIN_TYPE_ROW);
  g_autoptr (GinRow) row = gin_row_new (text);

  g_list_store_append (rows, row);
  g_object_set (self, "model", rows, NULL);
}

void
gin_row_list_take_rows (GinRowList *self, GPtrArray *rows)
{
  g_return_if_fail (GIN_IS_ROW_LIST (self));

  g_autoptr (GListStore) store = g_list_store_new (GIN_TYPE_ROW);

  gin_list_store_replace (store, rows);
  g_object_set (self, "model", store, NULL);
  g_ptr_array_unref (rows);
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* Never a width for a height: GtkBoxLayout searches for that by laying out every wrapped label over
 * and over, which takes seconds for a few dozen rows. */
static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  const bool vertical = orientation == GTK_ORIENTATION_VERTICAL;

  *minimum = *natural = 0;
  for (GtkWidget *row = gtk_widget_get_first_child (widget); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    {
      int needed = 0;
      int wanted = 0;

      gtk_widget_measure (row, orientation, vertical ? for_size : -1, &needed, &wanted, NULL, NULL);
      *minimum = vertical ? *minimum + needed : MAX (*minimum, needed);
      *natural = vertical ? *minimum : MAX (*natural, wanted);
    }
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkAllocation place = { .width = width };

  for (GtkWidget *row = gtk_widget_get_first_child (widget); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    {
      place.y += place.height;
      gtk_widget_measure (row, GTK_ORIENTATION_VERTICAL, width, &place.height, NULL, NULL, NULL);
      gtk_widget_size_allocate (row, &place, -1);
    }
}

static void
dispose (GObject *object)
{
  g_queue_clear (&GIN_ROW_LIST (object)->spares);
  G_OBJECT_CLASS (gin_row_list_parent_class)->dispose (object);
}

static void
gin_row_list_class_init (GinRowListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  G_OBJECT_CLASS (klass)->get_property = get_property;
  G_OBJECT_CLASS (klass)->set_property = set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_LEADS_ON,
      g_param_spec_boolean ("leads-on", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_HIDES_HANDS,
      g_param_spec_boolean ("hides-hands", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  GIN_ITEM_BOX_CLASS (klass)->create_widget = create_widget;
  GIN_ITEM_BOX_CLASS (klass)->remove_widget = remove_widget;
  GIN_ITEM_BOX_CLASS (klass)->arrow_pressed = arrow_pressed;
  gtk_widget_class_set_css_name (widget_class, "rowlist");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TAB_PANEL);
  widget_class->get_request_mode = get_request_mode;
  widget_class->set_focus_child = set_focus_child;
  widget_class->measure = measure;
  widget_class->size_allocate = allocate;
}

static void
gin_row_list_init (GinRowList *self)
{
  g_object_set (self, "is-list", TRUE, "hexpand", FALSE, NULL);
}
