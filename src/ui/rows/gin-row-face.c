#include "ui/rows/gin-row-face.h"

#include "ui/base/gin-widgets.h"
#include "ui/cards/gin-fan.h"
#include "ui/rows/gin-figures-layout.h"
#include "ui/widgets/gin-qr-code.h"

enum
{
  /* In characters. A longer value is a phrase, and must leave the title room. */
  LONGEST_FIGURE = 16,
  BANNER_PERCENT = 190,
  LARGE_CARDS = 80,
  SMALL_CARDS = 46,
  /* How many cards fit across a page, across a panel, and beside a title in a panel. */
  PAGE_LINE = 20,
  PANEL_LINE = 12,
  TITLED_LINE = 8
};

/* All that the making of a face depends on. */
typedef struct
{
  GinRowStyle style;
  guint values;
  bool has_words;
  bool has_cards;
  bool has_phrase;
} Parts;

static bool
is_hand (GinRowStyle style)
{
  return style == GIN_ROW_HAND || style == GIN_ROW_SMALL_HAND;
}

static Parts
parts_of (GinRow *row, bool hides_hands)
{
  const GPtrArray *values = gin_row_get_values (row);
  const bool has_cards =
      gin_row_get_cards (row) != NULL && !(hides_hands && is_hand (gin_row_get_style (row)));

  return (Parts){
    .style = gin_row_get_style (row),
    .values = values->len,
    .has_words = *gin_row_get_title (row) != '\0' || !has_cards,
    .has_cards = has_cards,
    .has_phrase = values->len == 1 && g_utf8_strlen (values->pdata[0], -1) > LONGEST_FIGURE,
  };
}

bool
gin_row_face_fits_both (GinRow *a, GinRow *b)
{
  g_return_val_if_fail (GIN_IS_ROW (a), false);

  const Parts one = parts_of (a, false);
  const Parts other = parts_of (b, false);

  return one.style == other.style && one.values == other.values && one.has_words == other.has_words
         && one.has_cards == other.has_cards && one.has_phrase == other.has_phrase;
}

static GtkWidget *
new_words (Parts parts)
{
  GtkWidget *label = gin_silent_label_new ("", NULL);
  const bool centred = parts.style == GIN_ROW_HEADLINE || parts.style == GIN_ROW_LINK
                       || parts.style == GIN_ROW_BANNER || parts.style == GIN_ROW_STANDING;

  g_object_set (label, "width-chars", parts.values > 1 ? 8 : 12, "max-width-chars", 20, "hexpand",
                TRUE, "xalign", centred ? 0.5 : 0.0, "justify",
                centred ? GTK_JUSTIFY_CENTER : GTK_JUSTIFY_LEFT, "wrap", TRUE, "wrap-mode",
                PANGO_WRAP_WORD_CHAR, NULL);
  return label;
}

static GtkWidget *
new_value (Parts parts)
{
  GtkWidget *label = gin_silent_label_new ("", "value");

  gtk_widget_set_valign (label, GTK_ALIGN_CENTER);
  if (parts.values > 1)
    g_object_set (label, "ellipsize", PANGO_ELLIPSIZE_END, "xalign", 1.0, NULL);
  else if (parts.has_phrase)
    g_object_set (label, "wrap", TRUE, "xalign", 1.0, "justify", GTK_JUSTIFY_RIGHT, NULL);
  return label;
}

static int
cards_per_line (Parts parts)
{
  if (is_hand (parts.style))
    return PAGE_LINE;
  return parts.has_words ? TITLED_LINE : PANEL_LINE;
}

/* With a list of its own, so that its pictures outlast the row. */
static GtkWidget *
new_fan (Parts parts)
{
  g_autoptr (GinCardList) cards = gin_card_list_new ();
  const bool is_large = parts.style == GIN_ROW_HAND;

  return g_object_new (GIN_TYPE_FAN, "model", cards, "hexpand", !parts.has_words, "card-height",
                       is_large ? LARGE_CARDS : SMALL_CARDS, "spread", is_large ? 45 : 70,
                       "per-line", cards_per_line (parts), NULL);
}

static GtkBox *
new_box (GtkOrientation orientation)
{
  return g_object_new (GTK_TYPE_BOX, "spacing", 6, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, "orientation", orientation, NULL);
}

/* Words, any cards and figures, side by side. */
static GtkWidget *
new_line (Parts parts)
{
  if (parts.style == GIN_ROW_QR_CODE)
    return g_object_new (GIN_TYPE_QR_CODE, NULL);
  if (!parts.has_cards && parts.values == 0)
    return new_words (parts);

  GtkBox *box = new_box (GTK_ORIENTATION_HORIZONTAL);

  if (parts.has_words)
    gtk_box_append (box, new_words (parts));
  if (parts.has_cards)
    gtk_box_append (box, new_fan (parts));
  for (guint i = 0; i < parts.values; i++)
    gtk_box_append (box, new_value (parts));
  if (parts.values > 1)
    gtk_widget_set_layout_manager (GTK_WIDGET (box), gin_figures_layout_new ());
  return GTK_WIDGET (box);
}

static GtkWidget *
new_line_over_hand (Parts parts)
{
  GtkBox *box = new_box (GTK_ORIENTATION_VERTICAL);
  Parts line = parts;

  line.has_cards = false;
  gtk_box_append (box, new_line (line));
  gtk_box_append (box, new_fan (parts));
  return GTK_WIDGET (box);
}

GtkWidget *
gin_row_face_new (GinRow *row, bool hides_hands)
{
  g_return_val_if_fail (GIN_IS_ROW (row), NULL);

  const Parts parts = parts_of (row, hides_hands);
  GtkWidget *face = is_hand (parts.style) && parts.has_cards && parts.has_words
                        ? new_line_over_hand (parts)
                        : new_line (parts);

  gin_row_face_fill (face, row);
  return face;
}

static void
stress_first_line (GtkLabel *label, double scale)
{
  g_autoptr (PangoAttrList) list = pango_attr_list_new ();
  PangoAttribute *const attributes[] = { pango_attr_weight_new (scale > 1 ? PANGO_WEIGHT_ULTRABOLD
                                                                          : PANGO_WEIGHT_BOLD),
                                         pango_attr_scale_new (scale) };

  for (size_t i = 0; i < G_N_ELEMENTS (attributes); i++)
    {
      attributes[i]->end_index = (guint) strcspn (gtk_label_get_text (label), "\n");
      pango_attr_list_insert (list, attributes[i]);
    }
  gtk_label_set_attributes (label, list);
}

static void
fill_words (GtkLabel *label, GinRow *row)
{
  const char *title = gin_row_get_title (row);

  gtk_label_set_label (label, *title != '\0' ? title : gin_row_get_text (row));
  if (gin_row_get_style (row) == GIN_ROW_BANNER)
    stress_first_line (label, BANNER_PERCENT / 100.0);
  else if (gin_row_get_style (row) == GIN_ROW_ANSWER)
    stress_first_line (label, 1);
}

/* Returns the position of the next value. */
static guint
fill_part (GtkWidget *part, GinRow *row, guint value)
{
  if (GIN_IS_FAN (part))
    gin_card_list_copy (gin_item_box_get_model (GIN_ITEM_BOX (part)), gin_row_get_cards (row));
  else if (gtk_widget_has_css_class (part, "value"))
    gtk_label_set_label (GTK_LABEL (part), gin_row_get_values (row)->pdata[value++]);
  else if (GIN_IS_QR_CODE (part))
    gin_qr_code_set_text (GIN_QR_CODE (part), gin_row_get_title (row));
  else if (GTK_IS_LABEL (part))
    fill_words (GTK_LABEL (part), row);
  else
    for (GtkWidget *child = gtk_widget_get_first_child (part); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      value = fill_part (child, row, value);
  return value;
}

void
gin_row_face_fill (GtkWidget *face, GinRow *row)
{
  fill_part (face, row, 0);
}
