/* Everything that a match is played in: the table, the pages that open over it, and the panels
 * beside it. It decides which page shows and where the focus goes; the moves are in
 * gin-play-actions.c. */
#pragma once

#include "model/game/gin-game.h"

#include <adwaita.h>

#define GIN_TYPE_PLAY_VIEW (gin_play_view_get_type ())
G_DECLARE_FINAL_TYPE (GinPlayView, gin_play_view, GIN, PLAY_VIEW, AdwBin)

void gin_play_view_bind (GinPlayView *self, GinGame *game, GSettings *settings);
GinGame *gin_play_view_get_game (GinPlayView *self);

/* Whether the table is showing, with no page over it. */
bool gin_play_view_shows_table (GinPlayView *self);

bool gin_play_view_focus_is_on_table (GinPlayView *self);
bool gin_play_view_focus_is_in_hand (GinPlayView *self);

/* The card of the hand that has the focus, or GIN_NO_CARD. */
GinCard gin_play_view_get_focused_card (GinPlayView *self);

/* Whether to return to the table, with the focus on the first card, at the next news of play. */
void gin_play_view_expect_deal (GinPlayView *self, bool expects);

void gin_play_view_show_summary (GinPlayView *self);
void gin_play_view_show_sheet (GinPlayView *self);
void gin_play_view_show_lobby (GinPlayView *self);
void gin_play_view_show_knock (GinPlayView *self);

/* Shows the table, and focuses a place on it (see gin_table_view_focus()) or a card. */
void gin_play_view_route (GinPlayView *self, const char *place);
void gin_play_view_route_to_card (GinPlayView *self, GinCard card);

/* Goes to the panel called "plays", "fit", "rehearsal", "log" or "chat"; from inside it, goes back.
 */
void gin_play_view_visit (GinPlayView *self, const char *name);

/* Leaves a panel for where the focus came from, or a page for the table. */
void gin_play_view_go_back (GinPlayView *self);
