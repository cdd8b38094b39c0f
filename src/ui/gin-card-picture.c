#include "ui/gin-card-picture.h"

#include "ui/gin-card-art.h"
#include "ui/gin-compat.h"

/* Under this height a full face is a blur, and the corner index too small to read. */
enum
{
  FULL_FACE_HEIGHT = 84
};

struct _GinCardPicture
{
  GtkWidget parent_instance;
  GinCardItem *item;
};

G_DEFINE_FINAL_TYPE (GinCardPicture, gin_card_picture, GTK_TYPE_WIDGET)

int
gin_card_width (int height)
{
  return height * GIN_ART_WIDTH / GIN_ART_HEIGHT;
}

static void
append_outline (GtkSnapshot *snapshot, const GskRoundedRect *shape, float width, GdkRGBA color)
{
  gtk_snapshot_append_border (snapshot, shape, (const float[]){ width, width, width, width },
                              (const GdkRGBA[]){ color, color, color, color });
}

static void
append_print (GtkSnapshot *snapshot, const graphene_rect_t *bounds, GinCard card)
{
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, bounds);

  cairo_translate (cr, bounds->size.width / 2, bounds->size.height / 2);
  cairo_scale (cr, bounds->size.width / GIN_ART_WIDTH, bounds->size.height / GIN_ART_HEIGHT);
  if (card == GIN_CARD_BACK)
    gin_card_art_back (cr);
  else if (bounds->size.height < FULL_FACE_HEIGHT)
    gin_card_art_small_face (cr, card);
  else
    gin_card_art_face (cr, card);
  cairo_destroy (cr);
}

static void
snapshot_card (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const GinCardLook look = gin_card_item_get_look (GIN_CARD_PICTURE (widget)->item);
  const graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                                     (float) gtk_widget_get_height (widget));
  /* The paper is the CSS colour, so that the style sheet can dim it in the dark. */
  const GdkRGBA paper = gin_widget_get_color (widget);
  const float unit = bounds.size.height / GIN_ART_HEIGHT;
  GskRoundedRect shape;

  if (bounds.size.width < 1 || bounds.size.height < 1)
    return;
  gsk_rounded_rect_init_from_rect (&shape, &bounds, MAX (GIN_ART_RADIUS * unit, 3));
  if (look.card == GIN_CARD_SPACE)
    {
      append_outline (snapshot, &shape, 2, (GdkRGBA){ 1, 1, 1, 0.35F });
      return;
    }

  gtk_snapshot_append_outset_shadow (snapshot, &shape, &(GdkRGBA){ 0, 0, 0, 0.35F }, 0, 3 * unit, 0,
                                     10 * unit);
  if (look.marked)
    gtk_snapshot_append_outset_shadow (snapshot, &shape, &(GdkRGBA){ 0.96F, 0.76F, 0.07F, 1 }, 0, 0,
                                       MAX (7 * unit, 2), 0);
  gtk_snapshot_push_rounded_clip (snapshot, &shape);
  gtk_snapshot_append_color (snapshot, &paper, &bounds);
  gtk_snapshot_pop (snapshot);
  append_outline (snapshot, &shape, 1, (GdkRGBA){ 0, 0, 0, 0.3F });
  append_print (snapshot, &bounds, look.card);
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
}

GtkWidget *
gin_card_picture_new (GinCardItem *item)
{
  GinCardPicture *self = g_object_new (GIN_TYPE_CARD_PICTURE, NULL);

  self->item = g_object_ref (item);
  g_signal_connect_object (item, "notify::card", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (item, "notify::marked", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
