/* Where the cards of a fan lie. It is only arithmetic. */
#pragma once

#include "engine/gin-card.h"

#include <graphene.h>

typedef struct
{
  int count;
  bool starts_group[GIN_MAX_CARDS];
  int places;         /* the cards to keep room for, at least @count */
  int gaps;           /* and the gaps between groups */
  int card_height;    /* the least */
  int share;          /* the tallest card, in percent of the width; 0 if the cards never grow */
  int minimum_spread; /* how much of a covered card must show, and may show, in percent */
  int spread;
  int strip;         /* how many pixels of it must show */
  int per_line;      /* more cards than this take another line, as do any that don't fit */
  int caption_width; /* groups lie at least this far apart, if they can */
  int above;         /* the room for a card to lift, and for captions under it */
  int below;
} GinFanShape;

/* The least and the natural width, and the same for the height at a @width. */
void gin_fan_layout_width (const GinFanShape *shape, int *minimum, int *natural);
void gin_fan_layout_height (const GinFanShape *shape, int width, int *minimum, int *natural);

/* Whether its height is the same at every width. */
bool gin_fan_layout_is_rigid (const GinFanShape *shape);

int gin_fan_layout_lines (const GinFanShape *shape, int width);

/* How tall the cards are in that room. */
int gin_fan_layout_card_height (const GinFanShape *shape, int width, int height);

/* Fills a place for each card. */
void gin_fan_layout_place (const GinFanShape *shape, int width, int height,
                           graphene_rect_t places[GIN_MAX_CARDS]);
