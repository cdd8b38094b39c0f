/* Helpers for tests of the models. */
#pragma once

#include "model/game/gin-game.h"
#include "model/game/gin-local-session.h"
#include "support/gin-test.h"

/* Plays on from a record against the medium bot, with fixed deals and no pauses. */
GinSession *gin_test_session (const char *record);

/* The rows' texts, a line each; and the record of a local game. Both live until the program ends.
 */
const char *gin_test_rows_text (GListModel *rows);
const char *gin_test_record_text (GinGame *game);

/* The object in a property of @model, which keeps it alive. */
gpointer gin_test_part (gpointer model, const char *property);
