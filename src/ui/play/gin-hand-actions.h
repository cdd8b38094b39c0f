/* The "hand" actions, which change the order of the player's cards and make no move:
 *
 *   sort (s)     by the name of a sort; its state is the setting
 *   next-sort    goes round the sorts, and says which it has come to
 *   shift (i)    moves the focused card by that many places
 *   place (yi)   moves a card to a position */
#pragma once

#include "ui/play/gin-play-view.h"

/* They are found from anywhere in @view's window. */
void gin_hand_actions_install (GinPlayView *view, GSettings *settings);
