/* The "play" actions that depend on which cards are selected. Only the rummy games select any. */
#pragma once

#include "ui/play/gin-play-view.h"

void gin_melding_actions_add (GActionMap *actions, GinPlayView *view);

/* Goes to the melds and layoffs on offer, or says why there are none. */
void gin_melding_show_offers (GinPlayView *view);

/* Lets go of the selected cards. Returns false if there are none, or the focus is not on the table.
 */
bool gin_melding_drop_selection (GinPlayView *view);
