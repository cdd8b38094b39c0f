/* Draws a GinCardItem at whatever size it is given. It means nothing to a screen reader. */
#pragma once

#include "art/gin-card-art.h"
#include "model/base/gin-card-item.h"

#include <gtk/gtk.h>

/* How a card that is on its way is drawn. Its widget stays where it will land, so it can be used at
 * once. */
typedef struct
{
  graphene_rect_t place; /* in the picture's coordinates */
  GinCard face;          /* GIN_NO_CARD while something else draws it */
  bool on_pile;          /* if so, @under is drawn where the card would rest */
  GinCard under;
} GinCardPose;

#define GIN_TYPE_CARD_PICTURE (gin_card_picture_get_type ())
G_DECLARE_FINAL_TYPE (GinCardPicture, gin_card_picture, GIN, CARD_PICTURE, GtkWidget)

GtkWidget *gin_card_picture_new (GinCardItem *item);

void gin_card_picture_shade_when_dimmed (GinCardPicture *self);

GinCard gin_card_picture_get_card (GinCardPicture *self);

/* NULL lays the card in its place, and is what a card at rest gives. */
void gin_card_picture_set_pose (GinCardPicture *self, const GinCardPose *pose);
const GinCardPose *gin_card_picture_get_pose (GinCardPicture *self);
