#include "ui/gin-row-list.h"

#include "model/gin-row.h"
#include "ui/gin-fan.h"
#include "ui/gin-figures-layout.h"
#include "ui/gin-paragraph.h"
#include "ui/gin-widgets.h"

enum
{
  /* In characters. A longer value is a phrase, and must leave the title room. */
  LONGEST_FIGURE = 16,
  LARGE_CARDS = 96,
  SMALL_CARDS = 46,
  /* How many cards fit across a page, across a panel, and beside a title in a panel. */
  PAGE_LINE = 20,
  PANEL_LINE = 12,
  TITLED_LINE = 8
};

struct _GinRowList
{
  GinItemBox parent_instance;
  bool leads_on;
};

static const char *const style_classes[] = {
  [GIN_ROW_PLAIN] = "plain",     [GIN_ROW_HEADLINE] = "headline", [GIN_ROW_HEADING] = "subheading",
  [GIN_ROW_NOTE] = "note",       [GIN_ROW_HAND] = "hand",         [GIN_ROW_COLUMNS] = "columns",
  [GIN_ROW_TOTAL] = "total",     [GIN_ROW_KEY] = "key",           [GIN_ROW_LINK] = "link",
  [GIN_ROW_SMALL_HAND] = "hand",
};

G_DEFINE_FINAL_TYPE (GinRowList, gin_row_list, GIN_TYPE_ITEM_BOX)

static GtkWidget *
new_words (const char *text, GinRowStyle style)
{
  GtkWidget *label = gin_silent_label_new (text, NULL);
  const bool centred = style == GIN_ROW_HEADLINE || style == GIN_ROW_LINK;

  g_object_set (label, "width-chars", 12, "max-width-chars", 20, "hexpand", TRUE, "xalign",
                centred ? 0.5 : 0.0, "justify", centred ? GTK_JUSTIFY_CENTER : GTK_JUSTIFY_LEFT,
                NULL);
  gin_paragraph_attach (GTK_LABEL (label));
  return label;
}

static GtkWidget *
new_value (const char *text, bool in_column)
{
  GtkWidget *label = gin_silent_label_new (text, "value");

  gtk_widget_set_valign (label, GTK_ALIGN_CENTER);
  if (in_column)
    g_object_set (label, "ellipsize", PANGO_ELLIPSIZE_END, "xalign", 1.0, NULL);
  else if (g_utf8_strlen (text, -1) > LONGEST_FIGURE)
    g_object_set (label, "wrap", TRUE, "xalign", 1.0, "justify", GTK_JUSTIFY_RIGHT, NULL);
  return label;
}

static int
cards_per_line (GinRow *row)
{
  if (gin_row_get_style (row) == GIN_ROW_HAND || gin_row_get_style (row) == GIN_ROW_SMALL_HAND)
    return PAGE_LINE;
  return *gin_row_get_title (row) == '\0' ? PANEL_LINE : TITLED_LINE;
}

static GtkWidget *
new_content (GinRow *row)
{
  const GinRowStyle style = gin_row_get_style (row);
  const GPtrArray *values = gin_row_get_values (row);
  const char *title = gin_row_get_title (row);
  GinCardList *cards = gin_row_get_cards (row);
  const char *words = *title != '\0' ? title : gin_row_get_text (row);

  if (cards == NULL && values->len == 0)
    return new_words (words, style);

  const bool is_column = style == GIN_ROW_HAND;
  GtkBox *box = g_object_new (
      GTK_TYPE_BOX, "spacing", 6, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
      "orientation", is_column ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, NULL);

  if (*title != '\0' || cards == NULL)
    gtk_box_append (box, new_words (words, style));
  if (cards != NULL)
    gtk_box_append (box,
                    g_object_new (GIN_TYPE_FAN, "model", cards, "hexpand", *title == '\0',
                                  "card-height", style == GIN_ROW_HAND ? LARGE_CARDS : SMALL_CARDS,
                                  "spread", style == GIN_ROW_HAND ? 45 : 70, "per-line",
                                  cards_per_line (row), NULL));
  for (guint i = 0; i < values->len; i++)
    gtk_box_append (box, new_value (values->pdata[i], values->len > 1));
  if (values->len > 1)
    {
      gtk_label_set_width_chars (GTK_LABEL (gtk_widget_get_first_child (GTK_WIDGET (box))), 8);
      gtk_widget_set_layout_manager (GTK_WIDGET (box), gin_figures_layout_new ());
    }
  return GTK_WIDGET (box);
}

static GtkWidget *
create_widget (GinItemBox *box, gpointer item)
{
  GtkWidget *button = gin_item_box_new_button (box, new_content (item));

  gtk_widget_add_css_class (button, style_classes[gin_row_get_style (item)]);
  gin_widget_set_label (button, gin_row_get_text (item));
  return button;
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

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, GIN_ROW_LIST (object)->leads_on);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  GIN_ROW_LIST (object)->leads_on = g_value_get_boolean (value);
}

void
gin_row_list_set_text (GinRowList *self, const char *text)
{
  g_autoptr (GListStore) rows = g_list_store_new (GIN_TYPE_ROW);
  g_autoptr (GinRow) row = gin_row_new (text);

  g_list_store_append (rows, row);
  g_object_set (self, "model", rows, NULL);
}

void
gin_row_list_take_rows (GinRowList *self, GPtrArray *rows)
{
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
      int least = 0;
      int wanted = 0;

      gtk_widget_measure (row, orientation, vertical ? for_size : -1, &least, &wanted, NULL, NULL);
      *minimum = vertical ? *minimum + least : MAX (*minimum, least);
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
gin_row_list_class_init (GinRowListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = get_property;
  G_OBJECT_CLASS (klass)->set_property = set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_boolean ("leads-on", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  GIN_ITEM_BOX_CLASS (klass)->create_widget = create_widget;
  GIN_ITEM_BOX_CLASS (klass)->arrow_pressed = arrow_pressed;
  gtk_widget_class_set_css_name (widget_class, "rowlist");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TAB_PANEL);
  widget_class->get_request_mode = get_request_mode;
  widget_class->measure = measure;
  widget_class->size_allocate = allocate;
}

static void
gin_row_list_init (GinRowList *self)
{
  g_object_set (self, "is-list", TRUE, "hexpand", FALSE, NULL);
}
