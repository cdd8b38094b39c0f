/* Helpers for tests of the models. */
#pragma once

#include "model/game/gin-game.h"
#include "model/game/gin-local-session.h"
#include "model/game/gin-selection.h"
#include "support/gin-test.h"

/* Plays on from a record against the medium bot, with fixed deals and no pauses. */
GinSession *gin_test_session (const char *record);

/* The rows' texts, a line each; and the record of a local game. Both live until the program ends.
 */
const char *gin_test_rows_text (GListModel *rows);
const char *gin_test_record_text (GinGame *game);

/* The object in a property of @model, which keeps it alive. */
gpointer gin_test_part (gpointer model, const char *property);

/* A game with no window, and what it has said and asked, each in angle brackets. */
typedef struct
{
  GinGame *game;
  GinSelection *selection;
  GString *said;
} GinTestGame;

void gin_test_game_add (const char *path, void (*test) (GinTestGame *f, gconstpointer data));

/* Each of these returns what has been said since the last of them was called. */
const char *gin_test_heard (GinTestGame *f);
const char *gin_test_start (GinTestGame *f, const char *record);
const char *gin_test_play (GinTestGame *f, GinMoveType type, const char *card);
const char *gin_test_read (GinTestGame *f, GinReadout readout);

/* A property of one of the game's models, or of "plays": its rows, its text, or its flag. */
const char *gin_test_rows_of (GinTestGame *f, const char *model, const char *property);
const char *gin_test_text_of (GinTestGame *f, const char *model, const char *property);
bool gin_test_flag_of (GinTestGame *f, const char *model, const char *property);
