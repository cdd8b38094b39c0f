#include "ui/panels/gin-rehearsal-panel.h"

#include "model/base/gin-card-list.h"
#include "model/table/gin-rehearsal-model.h"
#include "ui/base/gin-widgets.h"
#include "ui/cards/gin-card-grid.h"
#include "ui/keys/gin-key-bindings.h"
#include "ui/rows/gin-row-list.h"

struct _GinRehearsalPanel
{
  GinModelView parent_instance;
  GtkLabel *keycap;
  GtkWidget *legend;
  GinItemBox *choices;
  GinItemBox *rows;
  GtkWidget *route;
};

G_DEFINE_FINAL_TYPE (GinRehearsalPanel, gin_rehearsal_panel, GIN_TYPE_MODEL_VIEW)

static void
on_choice_changed (GinRehearsalPanel *self)
{
  gin_rehearsal_model_choose (gin_model_view_get_model (self),
                              gin_item_box_get_current (self->choices));
}

static void
on_choice_activated (GinRehearsalPanel *self)
{
  g_autofree char *text = gin_rehearsal_model_describe (gin_model_view_get_model (self));

  gtk_widget_activate_action (GTK_WIDGET (self), "play.answer", "s", text);
}

static void
on_route_clicked (GinRehearsalPanel *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "play.route-to-card", "y",
                              gin_rehearsal_model_get_card (gin_model_view_get_model (self)));
}

static void
bind_model (GinModelView *view, GinModel *model)
{
  GinRehearsalPanel *self = GIN_REHEARSAL_PANEL (view);

  gin_bind_panel_activity (model, GTK_WIDGET (self));
  gin_bind_visible (model, "active", self->legend);
  gin_bind_visible (model, "active", GTK_WIDGET (self->choices));
  gin_bind_visible (model, "active", self->route);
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
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("panels/gin-rehearsal-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinRehearsalPanel, keycap);
  gtk_widget_class_bind_template_child (widget_class, GinRehearsalPanel, legend);
  gtk_widget_class_bind_template_child (widget_class, GinRehearsalPanel, choices);
  gtk_widget_class_bind_template_child (widget_class, GinRehearsalPanel, rows);
  gtk_widget_class_bind_template_child (widget_class, GinRehearsalPanel, route);
  gtk_widget_class_bind_template_callback (widget_class, on_choice_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_choice_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_route_clicked);
}

static void
gin_rehearsal_panel_init (GinRehearsalPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gin_key_bindings_show (self->keycap, "play.visit::rehearsal");
}

void
gin_rehearsal_panel_enter (GinRehearsalPanel *self, GinCard card)
{
  g_return_if_fail (GIN_IS_REHEARSAL_PANEL (self));

  if (!gtk_widget_get_visible (GTK_WIDGET (self->choices))
      || !gin_item_box_focus (
          self->choices,
          gin_card_list_find (gin_rehearsal_model_get_choices (gin_model_view_get_model (self)),
                              card)))
    gin_item_box_focus (self->rows, 0);
}
