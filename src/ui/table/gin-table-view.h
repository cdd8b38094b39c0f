/* The table: each seat, the piles, and what to do now. It draws the game's models, and turns
 * clicks and Enter into "play" actions. */
#pragma once

#include "model/game/gin-chat.h"
#include "model/game/gin-coach.h"
#include "model/game/gin-game.h"
#include "model/game/gin-selection.h"

#include <adwaita.h>

typedef enum
{
  GIN_SPOT_HAND, /* the card that last had the focus */
  GIN_SPOT_STOCK,
  GIN_SPOT_DISCARDS,
  GIN_SPOT_PASS,
  GIN_N_SPOTS
} GinTableSpot;

#define GIN_TYPE_TABLE_VIEW (gin_table_view_get_type ())
G_DECLARE_FINAL_TYPE (GinTableView, gin_table_view, GIN, TABLE_VIEW, GtkWidget)

void gin_table_view_bind (GinTableView *self, GinGame *game, GinSelection *selection,
                          GinCoach *coach, GinChat *chat);

/* Instead of that, only shows @game: nothing can be focused or pressed. */
void gin_table_view_watch (GinTableView *self, GinGame *game);

/* Has a screen reader say @text before anything else, and keep the hand on its braille line.
 * Returns false, with nothing said, if there is no hand to stand for. */
bool gin_table_view_speak_from_line (GinTableView *self, const char *text);

/* Once the hand is over, these two go to its result. */

void gin_table_view_focus (GinTableView *self, GinTableSpot spot);

/* Focuses that card of the hand; GIN_NO_CARD stands for the first. */
void gin_table_view_focus_card (GinTableView *self, GinCard card);

/* The card in the hand that has, or last had, the focus. */
GinCard gin_table_view_get_card (GinTableView *self);

/* The line counts as in the hand, and the discards beside the stock as the stock. */
bool gin_table_view_focus_is_in_hand (GinTableView *self);
bool gin_table_view_focus_is_on_line (GinTableView *self);
bool gin_table_view_focus_is_on_stock (GinTableView *self);
