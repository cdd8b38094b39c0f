/* What is printed on the cards, drawn as vectors on a card of a fixed size around the origin. The
 * caller scales it, and lays the paper first. */
#pragma once

#include "ui/gin-sketch.h"

enum
{
  GIN_ART_WIDTH = 250,
  GIN_ART_HEIGHT = 350,
  GIN_ART_RADIUS = 18
};

void gin_card_art_face (cairo_t *cr, GinCard card);

/* Just a large rank and suit, for a card too small to show its pips. */
void gin_card_art_small_face (cairo_t *cr, GinCard card);

void gin_card_art_back (cairo_t *cr);

/* The framed figure of a jack, queen or king. */
void gin_card_art_court (cairo_t *cr, GinCard card);
