#include "ui/gin-piles-view.h"

#include "ui/gin-fan.h"
#include "ui/gin-widgets.h"

struct _GinPilesView
{
  AdwBin parent_instance;
  GinItemBox *piles;
  GtkWidget *spread_group;
  GinItemBox *spread;
  GinPilesModel *model; /* the game outlives its widgets */
};

G_DEFINE_FINAL_TYPE (GinPilesView, gin_piles_view, ADW_TYPE_BIN)

static GinCard
spread_card (const GinPilesView *self, int position)
{
  return gin_card_list_get_card (gin_model_part (self->model, "spread"), position);
}

static void
on_pile_activated (GinPilesView *self, int pile)
{
  if (pile == GIN_PILE_STOCK)
    gtk_widget_activate_action (GTK_WIDGET (self), "play.draw", NULL);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "play.use-pile", "y", GIN_NO_CARD);
}

static void
on_spread_activated (GinPilesView *self, int position)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "play.use-pile", "y",
                              spread_card (self, position));
}

static void
on_pointed (GinPilesView *self, int position)
{
  const bool focused = gin_widget_holds_focus (GTK_WIDGET (self->spread));

  if (self->model != NULL)
    gin_piles_model_preview (self->model,
                             spread_card (self, position < 0 && focused
                                                    ? gin_item_box_get_current (self->spread)
                                                    : position));
}

static void
on_focus_moved (GinPilesView *self)
{
  on_pointed (self, -1);
}

static void
root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (gin_piles_view_parent_class)->root (widget);
  g_signal_connect_object (gtk_widget_get_root (widget), "notify::focus-widget",
                           G_CALLBACK (on_focus_moved), widget, G_CONNECT_SWAPPED);
}

static void
gin_piles_view_class_init (GinPilesViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->root = root;
  g_type_ensure (GIN_TYPE_FAN);
  gtk_widget_class_set_template_from_resource (widget_class, GIN_RESOURCE ("gin-piles-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinPilesView, piles);
  gtk_widget_class_bind_template_child (widget_class, GinPilesView, spread_group);
  gtk_widget_class_bind_template_child (widget_class, GinPilesView, spread);
  gtk_widget_class_bind_template_callback (widget_class, on_pile_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_spread_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_pointed);
}

static void
gin_piles_view_init (GinPilesView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Tab should come to the top card, whichever that now is. */
static void
on_spread_changed (GinPilesView *self)
{
  if (!gin_widget_holds_focus (GTK_WIDGET (self->spread)))
    gin_item_box_set_current (self->spread, gin_item_box_count (self->spread) - 1);
}

/* Beside a spread pile the stock stays small, and level with it. */
static void
on_layout_changed (GinPilesView *self)
{
  const bool spread = gtk_widget_get_visible (self->spread_group);

  gtk_widget_set_hexpand (GTK_WIDGET (self->piles), !spread);
  gtk_widget_set_valign (GTK_WIDGET (self->piles), spread ? GTK_ALIGN_END : GTK_ALIGN_FILL);
  gtk_widget_set_valign (gtk_widget_get_parent (self->spread_group),
                         spread ? GTK_ALIGN_CENTER : GTK_ALIGN_FILL);
}

void
gin_piles_view_bind (GinPilesView *self, GinPilesModel *model)
{
  self->model = model;
  gin_bind (model, "piles", self->piles, "model");
  gin_bind (model, "spread", self->spread, "model");
  gin_bind_visible (model, "is-spread", self->spread_group);
  g_signal_connect_object (model, "notify::is-spread", G_CALLBACK (on_layout_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gin_model_part (model, "spread"), "items-changed",
                           G_CALLBACK (on_spread_changed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void
gin_piles_view_focus_stock (GinPilesView *self)
{
  gin_item_box_focus (self->piles, GIN_PILE_STOCK);
}

void
gin_piles_view_focus_discards (GinPilesView *self)
{
  if (!gin_item_box_focus (self->spread, gin_item_box_count (self->spread) - 1))
    gin_item_box_focus (self->piles, GIN_PILE_DISCARDS);
}
