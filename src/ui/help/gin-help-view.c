#include "ui/help/gin-help-view.h"

#include "model/help/gin-help-block.h"
#include "ui/base/gin-widgets.h"

#include <glib/gi18n.h>

struct _GinHelpView
{
  GinItemBox parent_instance;
};

static const char *const style_classes[] = {
  [GIN_HELP_PARAGRAPH] = "paragraph",
  [GIN_HELP_TITLE] = "page-title",
  [GIN_HELP_HEADING] = "section-title",
  [GIN_HELP_ITEM] = "list-item",
  [GIN_HELP_NOTE] = "aside",
  [GIN_HELP_WARNING] = "caution",
  [GIN_HELP_EXAMPLE] = "example",
  [GIN_HELP_COLUMNS] = "table-head",
  [GIN_HELP_ROW] = "table-row",
};

G_DEFINE_FINAL_TYPE (GinHelpView, gin_help_view, GIN_TYPE_ITEM_BOX)

static GtkWidget *
new_cell (const char *markup, bool wraps)
{
  GtkWidget *label = gin_silent_label_new ("", NULL);

  gtk_label_set_markup (GTK_LABEL (label), markup);
  g_object_set (label, "xalign", 0.0, "yalign", 0.0, "width-chars", wraps ? 4 : 2, NULL);
  if (wraps)
    g_object_set (label, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 4,
                  "hexpand", TRUE, NULL);
  return label;
}

static GtkWidget *
new_grid (void)
{
  return g_object_new (GTK_TYPE_GRID, "column-spacing", 6, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

/* Equal columns line up from row to row. The second of only two gets twice the room. */
static GtkWidget *
new_content (const GinHelpBlock *block)
{
  const int count = (int) g_strv_length (block->cells);
  const bool in_table = block->kind == GIN_HELP_COLUMNS || block->kind == GIN_HELP_ROW;
  GtkGrid *grid = GTK_GRID (new_grid ());

  gtk_grid_set_column_homogeneous (grid, in_table);
  for (int i = 0; i < count; i++)
    gtk_grid_attach (grid, new_cell (block->cells[i], in_table || i == count - 1), i, 0,
                     in_table && count == 2 ? i + 1 : 1, 1);
  return GTK_WIDGET (grid);
}

static GtkWidget *
create_widget (GinItemBox *box, gpointer item)
{
  const GinHelpBlock *block = item;
  GtkWidget *button = gin_item_box_new_button (box, new_content (block));
  /* Not by its role: Orca 48 says nothing of a heading that has a name and no text. */
  g_autofree char *label =
      block->kind == GIN_HELP_HEADING
          /* Translators: how a screen reader says the title of a section of the handbook. */
          ? g_strdup_printf (_ ("%s, heading"), block->label)
          : g_strdup (block->label);

  gtk_widget_add_css_class (button, style_classes[block->kind]);
  gin_widget_set_label (button, label);
  if (block->link != NULL)
    {
      gtk_widget_add_css_class (button, "leads-on");
      gtk_widget_set_cursor_from_name (button, "pointer");
    }
  return button;
}

static void
gin_help_view_class_init (GinHelpViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GIN_ITEM_BOX_CLASS (klass)->create_widget = create_widget;
  GIN_ITEM_BOX_CLASS (klass)->arrow_pressed = gin_item_box_step_vertically;
  gtk_widget_class_set_css_name (widget_class, "helppage");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TAB_PANEL);
}

static void
gin_help_view_init (GinHelpView *self)
{
  g_object_set (self, "is-list", TRUE, NULL);
  gtk_widget_set_layout_manager (GTK_WIDGET (self), gtk_box_layout_new (GTK_ORIENTATION_VERTICAL));
}
