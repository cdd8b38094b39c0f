/* Helpers for tests of the window. They need tests/with-display. */
#pragma once

#include "support/gin-test-game.h"
#include "ui/gin-window.h"

typedef struct
{
  GtkWindow *window;
  GinGame *game;
  GSettings *settings;
  GinServices *services;
  GinMatchSwitcher *switcher;
  GinMatchOpener *opener;
} GinTestWindow;

void gin_test_window_init (int *argc, char ***argv);

/* Opens a window with default settings; closing it checks that it and its game are freed. */
void gin_test_window_open (GinTestWindow *test);
void gin_test_window_close (GinTestWindow *test);

/* Adds a test that has such a window. */
void gin_test_window_add (const char *path, void (*test) (GinTestWindow *test, gconstpointer data));

/* Shows the window, playing on from @record. */
void gin_test_window_play (GinTestWindow *test, const char *record);

/* The same as the app does it: with random deals, the player's pace, and every move stored. */
void gin_test_window_play_stored (GinTestWindow *test, const char *record);

/* Returns when @widget's window has been laid out and painted again. */
void gin_test_paint (gpointer widget);

/* Each sends real events through the X server, and returns when they have been handled. */
void gin_test_xdotool (GinTestWindow *test, const char *commands);
void gin_test_press (GinTestWindow *test, const char *keys);
void gin_test_click (GinTestWindow *test, const char *text);

/* The widget on screen whose label or spoken form is @text, or else starts with it. */
GtkWidget *gin_test_find (const char *text);
GtkWidget *gin_test_wait_for (const char *text);

/* Every widget of every window, on screen or not. */
GPtrArray *gin_test_all_widgets (void);

const char *gin_test_focus_text (const GinTestWindow *test);

#define gin_assert_focus(test, part) gin_assert_contains (gin_test_focus_text (test), part)
