#include "ui/table/gin-seat-view.h"

#include "model/table/gin-seat-model.h"
#include "ui/base/gin-widgets.h"
#include "ui/cards/gin-fan.h"
#include "ui/table/gin-meld-box.h"
#include "ui/table/gin-seat-plate.h"

/* In percent, as in GinFanShape. */
enum
{
  SHARE = 11,
  BACK_SPREAD = 30,
  FACE_SPREAD = 60
};

struct _GinSeatView
{
  GinModelView parent_instance;
  GinSeatPlate *plate;
  GtkWidget *hand;
  GinMeldBox *melds;
};

G_DEFINE_FINAL_TYPE (GinSeatView, gin_seat_view, GIN_TYPE_MODEL_VIEW)

static void
bind_model (GinModelView *view, GinModel *model)
{
  GinSeatView *self = GIN_SEAT_VIEW (view);

  gin_bind_visible (model, "open-melds", GTK_WIDGET (self->melds));
  gin_bind_visible (model, "seated", GTK_WIDGET (self));
}

static void
gin_seat_view_class_init (GinSeatViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GIN_MODEL_VIEW_CLASS (klass)->bind = bind_model;
  g_type_ensure (GIN_TYPE_SEAT_MODEL);
  g_type_ensure (GIN_TYPE_FAN);
  g_type_ensure (GIN_TYPE_MELD_BOX);
  g_type_ensure (GIN_TYPE_SEAT_PLATE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("table/gin-seat-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinSeatView, plate);
  gtk_widget_class_bind_template_child (widget_class, GinSeatView, hand);
  gtk_widget_class_bind_template_child (widget_class, GinSeatView, melds);
}

static void
gin_seat_view_init (GinSeatView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
gin_seat_view_set_size (GinSeatView *self, const GinTableSize *size, bool is_narrow,
                        bool shows_faces)
{
  g_return_if_fail (GIN_IS_SEAT_VIEW (self));

  g_object_set (self->hand, "card-height", shows_faces ? size->shown_hand : size->other_hand,
                "share", shows_faces ? 0 : SHARE, "spread", shows_faces ? FACE_SPREAD : BACK_SPREAD,
                NULL);
  gin_seat_plate_set_narrow (self->plate, is_narrow);
  gin_meld_box_set_card_height (self->melds, size->meld);
}
