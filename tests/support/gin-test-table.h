/* Helpers for tests and benchmarks of how the table looks and moves. */
#pragma once

#include "support/gin-test-window.h"

/* As gin_test_window_init(), with GNOME's own font and window buttons. */
void gin_test_table_init (int *argc, char ***argv);

/* The text of a record in tests/records. */
const char *gin_test_sample (const char *name);

/* Plays on from the first deal of a match. */
void gin_test_start_match (GinTestWindow *test, GinVariantId variant, int players, uint64_t seed);

/* Makes the player's next move as a bot would, or asks for the next hand. */
void gin_test_move_as_bot (GinGame *game);

/* Whether the game can go no further without the player. */
bool gin_test_awaits_player (GinGame *game);

/* Gives the window's content exactly that size, even if the screen is smaller. */
void gin_test_resize (GinTestWindow *test, int width, int height);

/* The widgets of @type that are on screen within @widget. */
GPtrArray *gin_test_find_all (gpointer widget, GType type);

/* The dialog that is open, or else the window. */
GtkWidget *gin_test_front (const GinTestWindow *test);

graphene_rect_t gin_test_bounds (gpointer widget, gpointer within);

/* Whether all of @widget's height shows, in the view that scrolls it. */
bool gin_test_is_in_sight (GtkWidget *widget);

/* What @widget draws in its next frame, and the same as RGB24 pixels. */
GskRenderNode *gin_test_snapshot (GtkWidget *widget);
cairo_surface_t *gin_test_render (GtkWidget *widget, GskRenderNode *node);

typedef void (*GinTestCheck) (GinTestWindow *test, const char *name);

/* Calls @check on each page and dialog in turn, while it is in front. */
void gin_test_tour (GinTestWindow *test, GinTestCheck check);
