/* The main window: starts and opens matches, and never drops one without asking. */
#pragma once

#include "model/game/gin-game.h"
#include "store/gin-match-store.h"
#include "store/gin-saved-seats.h"

#include <adwaita.h>

#define GIN_TYPE_WINDOW (gin_window_get_type ())
G_DECLARE_FINAL_TYPE (GinWindow, gin_window, GIN, WINDOW, AdwApplicationWindow)

/* The window has no match until one of the next five is called. */
GinWindow *gin_window_new (GtkApplication *application, GSettings *settings,
                           GinSavedSeats *saved_seats);

/* Shows the window. With no match yet, it goes back to the one that it last showed, or
 * else deals a match with the remembered rules. */
void gin_window_start (GinWindow *self);

/* The same, and then offers to join the table of an invitation. */
void gin_window_join (GinWindow *self, const char *text);

/* The same, and then runs the window's @action, such as "new-game". Like an invitation or a record,
 * that comes from outside, so it takes the place of any dialog that is open. */
void gin_window_run (GinWindow *self, const char *action);

/* Plays on from the end of a record. A bad one is reported, and the match in play is kept. */
void gin_window_open (GinWindow *self, GFile *file);

/* Plays on from a save, new or stored. The match that was showing is kept for later. */
void gin_window_play_save (GinWindow *self, const GinSave *save);

/* Replaces the match at once. */
void gin_window_set_session (GinWindow *self, GinSession *session);

void gin_window_report (GinWindow *self, const char *heading, const char *body);

GinGame *gin_window_get_game (GinWindow *self);

GinMatchStore *gin_window_get_match_store (GinWindow *self);
