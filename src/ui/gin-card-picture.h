/* Draws a GinCardItem at whatever size it is given. It means nothing to a screen reader. */
#pragma once

#include "model/gin-card-item.h"

#include <gtk/gtk.h>

#define GIN_TYPE_CARD_PICTURE (gin_card_picture_get_type ())
G_DECLARE_FINAL_TYPE (GinCardPicture, gin_card_picture, GIN, CARD_PICTURE, GtkWidget)

GtkWidget *gin_card_picture_new (GinCardItem *item);

/* How wide a card of that height is. */
int gin_card_width (int height);
