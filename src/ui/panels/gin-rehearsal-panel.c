#include "ui/panels/gin-rehearsal-panel.h"

#include "model/base/gin-card-list.h"
#include "model/table/gin-rehearsal-model.h"
#include "ui/base/gin-announcer.h"
#include "ui/base/gin-form-input.h"
#include "ui/base/gin-widgets.h"
#include "ui/cards/gin-card-grid.h"
#include "ui/keys/gin-key-bindings.h"
#include "ui/rows/gin-row-list.h"
#include "ui/widgets/gin-wrap-box.h"

struct _GinRehearsalPanel
{
  GinModelView parent_instance;
  GtkLabel *keycap;
  GinItemBox *choices;
  GtkWidget *routes;
};

G_DEFINE_FINAL_TYPE (GinRehearsalPanel, gin_rehearsal_panel, GIN_TYPE_MODEL_VIEW)

static void
on_choice_changed (GinRehearsalPanel *self)
{
  gin_rehearsal_model_choose (gin_model_view_get_model (self),
                              gin_item_box_get_current (self->choices));
}

static void
on_route (GinRehearsalPanel *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "play.route-to-card", "y",
                              gin_rehearsal_model_get_card (gin_model_view_get_model (self)));
}

static void
bind_model (GinModelView *view, GinModel *model)
{
  gin_bind_css_class (model, "gives-up", GTK_WIDGET (view));
}

static void
gin_rehearsal_panel_class_init (GinRehearsalPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GIN_MODEL_VIEW_CLASS (klass)->bind = bind_model;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TAB_PANEL);
  g_type_ensure (GIN_TYPE_REHEARSAL_MODEL);
  g_type_ensure (GIN_TYPE_CARD_GRID);
  g_type_ensure (GIN_TYPE_ROW_LIST);
  g_type_ensure (GIN_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("panels/gin-rehearsal-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinRehearsalPanel, keycap);
  gtk_widget_class_bind_template_child (widget_class, GinRehearsalPanel, choices);
  gtk_widget_class_bind_template_child (widget_class, GinRehearsalPanel, routes);
  gtk_widget_class_bind_template_callback (widget_class, on_choice_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_route);
}

static void
gin_rehearsal_panel_init (GinRehearsalPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gin_box_step_with_arrows (self->routes);
  gin_key_bindings_show (self->keycap, "play.visit::rehearsal");
}

void
gin_rehearsal_panel_enter (GinRehearsalPanel *self)
{
  g_return_if_fail (GIN_IS_REHEARSAL_PANEL (self));

  g_autofree char *answer = NULL;
  gboolean gives_up = FALSE;

  g_object_get (gin_model_view_get_model (self), "gives-up", &gives_up, "answer", &answer, NULL);
  gin_item_box_focus (self->choices, gin_item_box_get_current (self->choices));
  if (gives_up)
    gin_announce (GTK_WIDGET (self), answer);
}
