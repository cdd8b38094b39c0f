#include "ui/table/gin-piles-view.h"

#include "ui/base/gin-widgets.h"
#include "ui/cards/gin-fan.h"
#include "ui/table/gin-piles-layout.h"

struct _GinPilesView
{
  GtkWidget parent_instance;
  GinItemBox *piles;
  GtkWidget *spread_group;
  GinItemBox *spread;
  GinPilesModel *model; /* the game outlives its widgets */
};

G_DEFINE_FINAL_TYPE (GinPilesView, gin_piles_view, GTK_TYPE_WIDGET)

static GinCard
spread_card (const GinPilesView *self, int position)
{
  return gin_card_list_get_card (gin_piles_model_get_spread (self->model), position);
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

static GinPilesShape
shape_of (GinPilesView *self)
{
  return (GinPilesShape){ gin_fan_get_shape (GIN_FAN (self->piles)),
                          gin_fan_get_shape (GIN_FAN (self->spread)),
                          gtk_widget_get_visible (self->spread_group) };
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  const GinPilesShape shape = shape_of (GIN_PILES_VIEW (widget));

  /* GTK passes on a change in a child's size only if it has been asked since the last one. */
  gin_widget_largest_child (widget, orientation);
  *minimum = *natural = gin_piles_layout_width (&shape);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    gin_piles_layout_height (&shape, for_size < 0 ? G_MAXINT16 : for_size, minimum, natural);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GinPilesView *self = GIN_PILES_VIEW (widget);
  const GinPilesShape shape = shape_of (self);
  GtkAllocation piles;
  GtkAllocation spread;

  gin_piles_layout_place (&shape, width, height, &piles, &spread);
  gtk_widget_size_allocate (GTK_WIDGET (self->piles), &piles, -1);
  if (shape.is_spread)
    gtk_widget_size_allocate (self->spread_group, &spread, -1);
}

static void
dispose (GObject *object)
{
  gin_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (gin_piles_view_parent_class)->dispose (object);
}

static void
gin_piles_view_class_init (GinPilesViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  widget_class->get_request_mode = get_request_mode;
  widget_class->measure = measure;
  widget_class->size_allocate = allocate;
  widget_class->root = root;
  g_type_ensure (GIN_TYPE_FAN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("table/gin-piles-view.ui"));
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

void
gin_piles_view_set_size (GinPilesView *self, const GinTableSize *size)
{
  g_return_if_fail (GIN_IS_PILES_VIEW (self));

  g_object_set (self->piles, "card-height", size->pile, NULL);
  g_object_set (self->spread, "card-height", size->pile, NULL);
}

void
gin_piles_view_get_parts (GinPilesView *self, GinTableParts *parts)
{
  g_return_if_fail (GIN_IS_PILES_VIEW (self));

  parts->piles = GIN_FAN (self->piles);
  parts->spread = GIN_FAN (self->spread);
}

void
gin_piles_view_bind (GinPilesView *self, GinPilesModel *model)
{
  g_return_if_fail (GIN_IS_PILES_VIEW (self));

  self->model = model;
  gin_bind (model, "piles", self->piles, "model");
  gin_bind (model, "spread", self->spread, "model");
  gin_bind_visible (model, "is-spread", self->spread_group);
  g_signal_connect_object (gin_piles_model_get_spread (model), "items-changed",
                           G_CALLBACK (on_spread_changed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void
gin_piles_view_focus_stock (GinPilesView *self)
{
  g_return_if_fail (GIN_IS_PILES_VIEW (self));

  gin_item_box_focus (self->piles, GIN_PILE_STOCK);
}

void
gin_piles_view_focus_discards (GinPilesView *self)
{
  g_return_if_fail (GIN_IS_PILES_VIEW (self));

  if (!gin_item_box_focus (self->spread, gin_item_box_count (self->spread) - 1))
    gin_item_box_focus (self->piles, GIN_PILE_DISCARDS);
}
