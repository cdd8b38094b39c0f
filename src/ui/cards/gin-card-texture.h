/* A card in pixels, with its paper and its shadow. */
#pragma once

#include "art/gin-card-art.h"

#include <gtk/gtk.h>

/* All that decides the pixels. It has no padding, so memcmp() compares two. */
typedef struct
{
  GinInk paper;
  GinInk ink;
  GinFace face;
  int card; /* also GIN_CARD_BACK, or GIN_CARD_SPACE for bare paper */
  int width;
  int height;
  int scale;
} GinCardTextureSpec;

/* Any thread may call it. */
GdkTexture *gin_card_texture_make (const GinCardTextureSpec *spec);

/* Draws the @texture that was made of @spec, stretched so that its paper is at @place. */
void gin_card_texture_draw (const GinCardTextureSpec *spec, GdkTexture *texture,
                            GtkSnapshot *snapshot, GtkWidget *widget, const graphene_rect_t *place);

/* The radius of the corners of a card at @place. */
float gin_card_texture_radius (const graphene_rect_t *place);
