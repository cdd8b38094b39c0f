/* Where the cards of a fan lie. It is only arithmetic. */
#pragma once

#include "engine/gin-card.h"

#include <graphene.h>

typedef struct
{
  int count;
  bool starts_group[GIN_DECK_SIZE];
  int card_height; /* the least */
  int spread;      /* how much of a covered card may show, in percent */
  int per_line;    /* more cards than this take another line; 0 for never */
  int above;       /* the room for notes over each line, and for captions under it */
  int below;
} GinFanShape;

/* The least and the natural width, and the least height. */
void gin_fan_layout_measure (const GinFanShape *shape, int *minimum, int *natural, int *height);

/* Fills a place for each card. */
void gin_fan_layout_place (const GinFanShape *shape, int width, int height,
                           graphene_rect_t places[GIN_DECK_SIZE]);
