#include "ui/cards/gin-card-picture.h"

#include "ui/base/gin-paint.h"
#include "ui/cards/gin-card-cache.h"
#include "ui/cards/gin-card-texture.h"

struct _GinCardPicture
{
  GtkWidget parent_instance;
  GinCardItem *item;
  bool is_shaded;
  bool is_posed;
  GinCardPose pose;
};

G_DEFINE_FINAL_TYPE (GinCardPicture, gin_card_picture, GTK_TYPE_WIDGET)

/* Not a filter in the style sheet, which is worked out pixel by pixel where there is no GPU. */
static void
draw_face (GinCardPicture *self, GtkSnapshot *snapshot, GinCard face, const graphene_rect_t *place)
{
  gin_card_cache_draw (gin_card_cache_get_default (), snapshot, GTK_WIDGET (self), face, place);
  if (self->is_shaded)
    gin_paint_rounded (snapshot, *place, gin_card_texture_radius (place),
                       (GdkRGBA){ 0, 0, 0, 0.2F });
}

static void
snapshot_card (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GinCardPicture *self = GIN_CARD_PICTURE (widget);
  const GinCardLook look = gin_card_item_get_look (self->item);
  const graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                                     (float) gtk_widget_get_height (widget));

  if (!self->is_posed)
    {
      draw_face (self, snapshot, look.card, &bounds);
      if (look.marked && look.card != GIN_CARD_SPACE)
        gin_paint_outline (snapshot, bounds, gin_card_texture_radius (&bounds),
                           (float) MAX (gtk_widget_get_height (widget) / 45, 2), GIN_PAINT_GOLD);
      return;
    }
  if (self->pose.on_pile)
    draw_face (self, snapshot, self->pose.under, &bounds);
  if (self->pose.face != GIN_NO_CARD)
    draw_face (self, snapshot, self->pose.face, &self->pose.place);
}

GinCard
gin_card_picture_get_card (GinCardPicture *self)
{
  g_return_val_if_fail (GIN_IS_CARD_PICTURE (self), 0);

  return gin_card_item_get_look (self->item).card;
}

void
gin_card_picture_set_pose (GinCardPicture *self, const GinCardPose *pose)
{
  g_return_if_fail (GIN_IS_CARD_PICTURE (self));

  if (pose == NULL && !self->is_posed)
    return;
  self->is_posed = pose != NULL;
  if (pose != NULL)
    self->pose = *pose;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const GinCardPose *
gin_card_picture_get_pose (GinCardPicture *self)
{
  g_return_val_if_fail (GIN_IS_CARD_PICTURE (self), NULL);

  return self->is_posed ? &self->pose : NULL;
}

static void
follow_dimming (GinCardPicture *self)
{
  self->is_shaded = gin_card_item_get_look (self->item).dimmed;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
gin_card_picture_shade_when_dimmed (GinCardPicture *self)
{
  g_return_if_fail (GIN_IS_CARD_PICTURE (self));

  g_signal_connect_object (self->item, "notify::dimmed", G_CALLBACK (follow_dimming), self,
                           G_CONNECT_SWAPPED);
  follow_dimming (self);
}

static void
finalize (GObject *object)
{
  g_object_unref (GIN_CARD_PICTURE (object)->item);
  G_OBJECT_CLASS (gin_card_picture_parent_class)->finalize (object);
}

static void
gin_card_picture_class_init (GinCardPictureClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  widget_class->snapshot = snapshot_card;
  gtk_widget_class_set_css_name (widget_class, "cardpicture");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
gin_card_picture_init (GinCardPicture *self)
{
  g_signal_connect_object (gin_card_cache_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

GtkWidget *
gin_card_picture_new (GinCardItem *item)
{
  g_return_val_if_fail (GIN_IS_CARD_ITEM (item), NULL);

  GinCardPicture *self = g_object_new (GIN_TYPE_CARD_PICTURE, NULL);

  self->item = g_object_ref (item);
  g_signal_connect_object (item, "notify::card", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (item, "notify::marked", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
