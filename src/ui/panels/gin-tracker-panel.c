#include "ui/panels/gin-tracker-panel.h"

#include "model/table/gin-tracker.h"
#include "ui/base/gin-widgets.h"
#include "ui/panels/gin-tracker-grid.h"
#include "ui/widgets/gin-hide-if-narrow.h"

struct _GinTrackerPanel
{
  GinModelView parent_instance;
  GinItemBox *grid;
};

G_DEFINE_FINAL_TYPE (GinTrackerPanel, gin_tracker_panel, GIN_TYPE_MODEL_VIEW)

static void
follow (GinTrackerPanel *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  const GinNarrator narrator = gin_game_get_narrator (gin_model_view_get_model (self));

  gin_tracker_show (gin_item_box_get_model (self->grid), &narrator);
}

void
gin_tracker_panel_enter (GinTrackerPanel *self, GinCard card)
{
  g_return_if_fail (GIN_IS_TRACKER_PANEL (self));

  gin_item_box_focus (
      self->grid,
      card != GIN_NO_CARD ? gin_card_list_find (gin_item_box_get_model (self->grid), card) : 0);
}

static void
bind_model (GinModelView *view, GinModel *game)
{
  g_signal_connect_object (game, "updated", G_CALLBACK (follow), view, G_CONNECT_SWAPPED);
  g_signal_connect (view, "notify::visible", G_CALLBACK (follow), NULL);
}

static void
gin_tracker_panel_class_init (GinTrackerPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GIN_MODEL_VIEW_CLASS (klass)->bind = bind_model;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TAB_PANEL);
  g_type_ensure (GIN_TYPE_TRACKER_GRID);
  g_type_ensure (GIN_TYPE_HIDE_IF_NARROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("panels/gin-tracker-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinTrackerPanel, grid);
}

static void
gin_tracker_panel_init (GinTrackerPanel *self)
{
  g_autoptr (GinCardList) cells = gin_card_list_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_set (self->grid, "model", cells, NULL);
}
