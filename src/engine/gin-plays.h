/* The melds and layoffs that a seat could make now. */
#pragma once

#include "engine/gin-view.h"

/* The legal plays as an array of GinMove, those that leave the least in the hand first, led by any
 * card that must be played. Part of a meld is listed only where it is the better play, or the whole
 * is not allowed. */
GArray *gin_plays_find (const GinView *view);

/* The legal ways to play @cards on the meld that holds @onto, or as a meld for GIN_NO_CARD. There
 * is more than one only where a joker could stand for several cards. */
int gin_plays_list_legal_namings (const GinView *view, GinCards cards, GinCard onto,
                                  GinJokerNames ways[GIN_MAX_NAMINGS]);

/* Whether all of @cards can be laid off in turn on the meld that holds @onto. Gives the first of
 * those moves, or the one that is refused. */
GinRefusal gin_plays_begin_layoffs (const GinView *view, GinCards cards, GinCard onto,
                                    GinJokerNames names, GinMove *move);
