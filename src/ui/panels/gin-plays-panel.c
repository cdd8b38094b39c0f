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
  if (gin_plays_model_get_offer (gin_model_view_get_model (self), position) != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "play.accept-offer", "i", position);
  else
    gin_item_box_focus (self->rows, position);
}

static void
bind_model (GinModelView *view, GinModel *model)
{
  GinPlaysPanel *self = GIN_PLAYS_PANEL (view);

  gin_bind_panel_activity (model, GTK_WIDGET (self));
  gin_bind_css_class (model, "active", GTK_WIDGET (self->rows));
  gin_bind_visible (model, "shown", GTK_WIDGET (self));
}

static void
gin_plays_panel_class_init (GinPlaysPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GIN_MODEL_VIEW_CLASS (klass)->bind = bind_model;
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
