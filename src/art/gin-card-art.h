/* What is printed on the cards, drawn as vectors on a card of a fixed size around the origin. The
 * caller scales it, and lays the paper first. */
#pragma once

#include "art/gin-pen.h"

enum
{
  GIN_ART_WIDTH = 250,
  GIN_ART_HEIGHT = 350,
  GIN_ART_RADIUS = 18
};

typedef enum
{
  GIN_FACE_FULL,
  GIN_FACE_LARGE_INDEX,
  GIN_FACE_SMALL, /* just a rank and a suit, as large as they can be */
} GinFace;

/* How wide a card of that height is. */
static inline int
gin_card_width (int height)
{
  return height * GIN_ART_WIDTH / GIN_ART_HEIGHT;
}

/* How much of that face its index takes, in percent of its width. */
int gin_card_art_index_share (GinFace face);

void gin_card_art_face (GinPen *pen, GinCard card, GinFace face, GinInk ink);

void gin_card_art_back (GinPen *pen, GinInk ink);
