#include "ui/play/gin-rows-page.h"

#include "model/base/gin-row.h"
#include "ui/base/gin-form-input.h"
#include "ui/base/gin-widgets.h"
#include "ui/rows/gin-row-list.h"
#include "ui/widgets/gin-column.h"
#include "ui/widgets/gin-page-frame.h"
#include "ui/widgets/gin-wrap-box.h"

struct _GinRowsPage
{
  AdwBin parent_instance;
  GinItemBox *rows;
  GtkWidget *buttons;
};

G_DEFINE_FINAL_TYPE (GinRowsPage, gin_rows_page, ADW_TYPE_BIN)

static void
on_row_activated (GinRowsPage *self, int position)
{
  g_autoptr (GinRow) row =
      g_list_model_get_item (gin_item_box_get_model (GIN_ITEM_BOX (self->rows)), (guint) position);

  if (gin_row_get_style (row) == GIN_ROW_LINK)
    gtk_widget_activate_action (GTK_WIDGET (self), "play.copy-invitation", NULL);
  else /* Only as far as the button: the page may have opened under an Enter meant for a card. */
    gtk_widget_grab_focus (gtk_widget_get_first_child (self->buttons));
}

static void
set_button (GinRowsPage *self, GtkButton *button, GinPageButton spec)
{
  if (spec.label == NULL && gin_widget_holds_focus (GTK_WIDGET (button)))
    gin_rows_page_enter (self);
  gtk_widget_set_visible (GTK_WIDGET (button), spec.label != NULL);
  if (spec.label != NULL)
    g_object_set (button, "label", spec.label, "action-name", spec.action, NULL);
}

static void
gin_rows_page_class_init (GinRowsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TAB_PANEL);
  g_type_ensure (GIN_TYPE_COLUMN);
  g_type_ensure (GIN_TYPE_ROW_LIST);
  g_type_ensure (GIN_TYPE_PAGE_FRAME);
  g_type_ensure (GIN_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("play/gin-rows-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinRowsPage, rows);
  gtk_widget_class_bind_template_child (widget_class, GinRowsPage, buttons);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
gin_rows_page_init (GinRowsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_set (self->rows, "leads-on", TRUE, NULL);
  gin_box_step_with_arrows (self->buttons);
}

void
gin_rows_page_fill (GinRowsPage *self, const char *title, GListModel *rows,
                    const GinPageButton buttons[GIN_PAGE_BUTTONS])
{
  g_return_if_fail (GIN_IS_ROWS_PAGE (self));

  gin_widget_set_label (GTK_WIDGET (self), title);
  /* Otherwise the focus would land on the new first row by itself, and be said again on entering.
   */
  if (gin_item_box_get_model (GIN_ITEM_BOX (self->rows)) != rows
      && gin_widget_holds_focus (GTK_WIDGET (self->rows)))
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  g_object_set (self->rows, "model", rows, NULL);

  GtkWidget *button = gtk_widget_get_first_child (self->buttons);

  for (int i = 0; i < GIN_PAGE_BUTTONS; i++)
    if (buttons[i].label != NULL)
      {
        set_button (self, GTK_BUTTON (button), buttons[i]);
        button = gtk_widget_get_next_sibling (button);
      }
  for (; button != NULL; button = gtk_widget_get_next_sibling (button))
    set_button (self, GTK_BUTTON (button), (GinPageButton){ NULL });
}

void
gin_rows_page_enter (GinRowsPage *self)
{
  g_return_if_fail (GIN_IS_ROWS_PAGE (self));

  gin_item_box_focus (self->rows, 0);
}

void
gin_rows_page_focus (GinRowsPage *self, int position)
{
  g_return_if_fail (GIN_IS_ROWS_PAGE (self));

  gin_item_box_focus (self->rows, position);
}
