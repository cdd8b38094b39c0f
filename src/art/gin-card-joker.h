/* The jokers: a jester's head, with a star where other cards have their index. */
#pragma once

#include "art/gin-card-art.h"

void gin_card_joker_draw (GinPen *pen, GinFace face, GinInk ink);
