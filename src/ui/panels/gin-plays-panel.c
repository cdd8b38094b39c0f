#include "ui/panels/gin-plays-panel.h"

#include "model/table/gin-plays-model.h"
#include "ui/base/gin-widgets.h"
#include "ui/keys/gin-key-bindings.h"
#include "ui/rows/gin-row-list.h"

struct _GinPlaysPanel
{
  GinModelView parent_instance;
  GtkLabel *keycap;
  GinItemBox *rows;
};

G_DEFINE_FINAL_TYPE (GinPlaysPanel, gin_plays_panel, GIN_TYPE_MODEL_VIEW)

static void
on_activated (GinPlaysPanel *self, int position)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "play.accept-offer", "i", position);
}

static void
gin_plays_panel_class_init (GinPlaysPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TAB_PANEL);
  g_type_ensure (GIN_TYPE_PLAYS_MODEL);
  g_type_ensure (GIN_TYPE_ROW_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("panels/gin-plays-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinPlaysPanel, keycap);
  gtk_widget_class_bind_template_child (widget_class, GinPlaysPanel, rows);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
}

static void
gin_plays_panel_init (GinPlaysPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gin_key_bindings_show (self->keycap, "play.knock");
}

void
gin_plays_panel_enter (GinPlaysPanel *self)
{
  g_return_if_fail (GIN_IS_PLAYS_PANEL (self));

  gin_item_box_focus (self->rows, 0);
}
