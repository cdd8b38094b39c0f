/* What has been said, oldest first. News stays; an answer to a key stays only until the next thing
 * is said, which is long enough to be read in braille without burying the news.
 *
 * Properties: rows, latest (the last thing said). */
#pragma once

#include "model/base/gin-row.h"

enum
{
  GIN_LOG_CAPACITY = 200
};

#define GIN_TYPE_LOG (gin_log_get_type ())
G_DECLARE_FINAL_TYPE (GinLog, gin_log, GIN, LOG, GinModel)

void gin_log_clear (GinLog *self);
void gin_log_add_news (GinLog *self, const char *text);
void gin_log_add_answer (GinLog *self, const char *text);

const char *gin_log_get_latest (GinLog *self);

/* Steps through the news: back for a negative @step, on for a positive one. Says so at an end. */
char *gin_log_step (GinLog *self, int step);
