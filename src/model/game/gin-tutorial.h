/* The guided hand. It is on whenever a game against the computer has so far followed its script, so
 * it survives undo and a restart, and meanwhile it allows no other move.
 *
 * Properties: active, rows (what to know and do now). */
#pragma once

#include "engine/gin-record.h"
#include "model/game/gin-game.h"
#include "model/game/gin-key-help.h"

#define GIN_TYPE_TUTORIAL (gin_tutorial_get_type ())
G_DECLARE_FINAL_TYPE (GinTutorial, gin_tutorial, GIN, TUTORIAL, GinModel)

GinTutorial *gin_tutorial_new (GinGame *game, GinKeyNamer name_key);

/* Returns the deal to play against the easy bot, and undoes gin_tutorial_stop(). */
GinRecord *gin_tutorial_begin (GinTutorial *self);
void gin_tutorial_stop (GinTutorial *self);

bool gin_tutorial_is_active (GinTutorial *self);

/* Words the rows again, after a key has changed. */
void gin_tutorial_update (GinTutorial *self);

/* The rows as one text, if they have not been told yet; otherwise NULL. */
char *gin_tutorial_take_news (GinTutorial *self);

GListModel *gin_tutorial_get_rows (GinTutorial *self);
