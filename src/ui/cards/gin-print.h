/* A card in pixels, with its paper and its shadow. */
#pragma once

#include "ui/cards/gin-card-art.h"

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
} GinPrint;

/* Any thread may call it. */
GdkTexture *gin_print_make (const GinPrint *print);

/* Draws the @texture that was made of @print, stretched so that its paper is at @place. */
void gin_print_draw (const GinPrint *print, GdkTexture *texture, GtkSnapshot *snapshot,
                     GtkWidget *widget, const graphene_rect_t *place);

/* The radius of the corners of a card at @place. */
float gin_print_radius (const graphene_rect_t *place);
