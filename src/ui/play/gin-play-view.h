/* Everything that a match is played in: the table, the pages that open over it, and the panels
 * beside it. It decides which page shows and where the focus goes; the moves are in
 * gin-play-actions.c. */
#pragma once

#include "model/game/gin-coach.h"
#include "model/game/gin-game.h"
#include "model/game/gin-selection.h"
#include "ui/panels/gin-side-panels.h"
#include "ui/table/gin-table-view.h"
#include "ui/widgets/gin-model-view.h"

#define GIN_TYPE_PLAY_VIEW (gin_play_view_get_type ())
G_DECLARE_FINAL_TYPE (GinPlayView, gin_play_view, GIN, PLAY_VIEW, GinModelView)

void gin_play_view_bind (GinPlayView *self, GinGame *game, GSettings *settings);
GinGame *gin_play_view_get_game (GinPlayView *self);
GinCoach *gin_play_view_get_coach (GinPlayView *self);
GinSelection *gin_play_view_get_selection (GinPlayView *self);
GinChat *gin_play_view_get_chat (GinPlayView *self);

/* Whether the table is showing, with no page over it. */
bool gin_play_view_shows_table (GinPlayView *self);

bool gin_play_view_focus_is_on_table (GinPlayView *self);
bool gin_play_view_focus_is_in_hand (GinPlayView *self);
bool gin_play_view_focus_is_on_card (GinPlayView *self); /* and not on the hand's line */

/* The card of the hand that has the focus, or GIN_NO_CARD. */
GinCard gin_play_view_get_focused_card (GinPlayView *self);

void gin_play_view_show_summary (GinPlayView *self);
void gin_play_view_show_sheet (GinPlayView *self);
void gin_play_view_show_lobby (GinPlayView *self);
void gin_play_view_show_spelling (GinPlayView *self); /* in the lobby, at its last heading */
void gin_play_view_show_knock (GinPlayView *self);

/* Shows the table, and focuses a spot on it or a card. */
void gin_play_view_route (GinPlayView *self, GinTableSpot spot);
void gin_play_view_route_to_card (GinPlayView *self, GinCard card);

/* Goes to a panel; from inside it, goes back. */
void gin_play_view_visit (GinPlayView *self, GinPanel which);

/* The same for the card tracker, which also closes when it is left that way. */
void gin_play_view_toggle_tracker (GinPlayView *self);

/* Reads the hand out, and leaves it on the braille line if the focus is in it. */
void gin_play_view_read_hand (GinPlayView *self);

/* Puts the focus back on a card, or on the page, unless it is somewhere worth coming back to. */
void gin_play_view_refocus (GinPlayView *self);

/* Leaves a panel for where the focus came from, or a page for the table. */
void gin_play_view_go_back (GinPlayView *self);
