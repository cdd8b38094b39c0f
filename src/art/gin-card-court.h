/* The court cards: a half-length figure for each rank, repeated upside down. Each suit has its own
 * looks, and its own things to hold. */
#pragma once

#include "art/gin-pen.h"

/* The framed figure of a jack, queen or king, whose suit is printed in @ink. */
void gin_card_court_draw (GinPen *pen, GinCard card, GinInk ink);

/* Just the head and shoulders, around (@x, @y) and 140 high. */
void gin_card_court_draw_portrait (GinPen *pen, GinCard card, GinInk ink, double x, double y);
