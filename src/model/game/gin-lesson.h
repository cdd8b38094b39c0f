/* The guided hand. It is on whenever a game against the computer has so far followed its script, so
 * it survives undo and a restart, and meanwhile it holds back any other move.
 *
 * Properties: active, rows (what to know and do now). */
#pragma once

#include "engine/gin-record.h"
#include "model/game/gin-game.h"

#define GIN_TYPE_LESSON (gin_lesson_get_type ())
G_DECLARE_FINAL_TYPE (GinLesson, gin_lesson, GIN, LESSON, GinProjection)

/* The name of the key for @action; NULL if it has none. */
typedef char *(*GinKeyNamer) (const char *action);

GinLesson *gin_lesson_new (GinGame *game, GinKeyNamer name_key);

/* Returns the deal to play against the easy bot, and undoes gin_lesson_stop(). */
GinRecord *gin_lesson_begin (GinLesson *self);
void gin_lesson_stop (GinLesson *self);

bool gin_lesson_is_active (GinLesson *self);

/* Words the rows again, after a key has changed. */
void gin_lesson_update (GinLesson *self);

/* The rows as one text, if they have not been told yet; otherwise NULL. */
char *gin_lesson_take_news (GinLesson *self);
