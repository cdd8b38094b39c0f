#include "ui/panels/gin-fit-panel.h"

#include "model/table/gin-fit-model.h"
#include "ui/base/gin-form-input.h"
#include "ui/base/gin-widgets.h"
#include "ui/keys/gin-key-bindings.h"
#include "ui/rows/gin-row-list.h"
#include "ui/widgets/gin-wrap-box.h"

struct _GinFitPanel
{
  GinModelView parent_instance;
  GtkLabel *keycap;
  GinItemBox *rows;
  GtkWidget *routes;
  GtkWidget *stock_route;
  GtkWidget *pass_route;
};

G_DEFINE_FINAL_TYPE (GinFitPanel, gin_fit_panel, GIN_TYPE_MODEL_VIEW)

static void
bind_model (GinModelView *view, GinModel *model)
{
  GinFitPanel *self = GIN_FIT_PANEL (view);

  gin_bind_visible (model, "can-draw", self->stock_route);
  gin_bind_visible (model, "can-pass", self->pass_route);
}

static void
gin_fit_panel_class_init (GinFitPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GIN_MODEL_VIEW_CLASS (klass)->bind = bind_model;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TAB_PANEL);
  g_type_ensure (GIN_TYPE_FIT_MODEL);
  g_type_ensure (GIN_TYPE_ROW_LIST);
  g_type_ensure (GIN_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("panels/gin-fit-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinFitPanel, keycap);
  gtk_widget_class_bind_template_child (widget_class, GinFitPanel, rows);
  gtk_widget_class_bind_template_child (widget_class, GinFitPanel, routes);
  gtk_widget_class_bind_template_child (widget_class, GinFitPanel, stock_route);
  gtk_widget_class_bind_template_child (widget_class, GinFitPanel, pass_route);
}

static void
gin_fit_panel_init (GinFitPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gin_box_step_with_arrows (self->routes);
  gin_key_bindings_show (self->keycap, "play.visit::fit");
}

void
gin_fit_panel_enter (GinFitPanel *self)
{
  g_return_if_fail (GIN_IS_FIT_PANEL (self));

  gin_item_box_focus (self->rows, 0);
}
