/* What has been said, oldest first. News stays; an answer to a key stays only until the next thing
 * is said, which is long enough to be read in braille without burying the news.
 *
 * Properties: rows, latest (the last thing said), news-line (the same without what to do next,
 * for where the prompt is in sight). */
#pragma once

#include "model/base/gin-model.h"

enum
{
  GIN_LOG_CAPACITY = 200
};

#define GIN_TYPE_LOG (gin_log_get_type ())
G_DECLARE_FINAL_TYPE (GinLog, gin_log, GIN, LOG, GinModel)

void gin_log_clear (GinLog *self);

/* @line is the news-line, or NULL if that is all of @text. */
void gin_log_add_news (GinLog *self, const char *text, const char *line);
void gin_log_add_answer (GinLog *self, const char *text, const char *line);

/* For what is plain to see, and so is only there to be said again. */
void gin_log_set_latest (GinLog *self, const char *text);

/* Leaves the news-line alone. */
void gin_log_add_chat (GinLog *self, const char *text, bool is_own);

const char *gin_log_get_latest (GinLog *self);
const char *gin_log_get_news_line (GinLog *self);

/* Steps through the news: back for a negative @step, on for a positive one. Says so at an end. */
char *gin_log_step (GinLog *self, int step);

GListModel *gin_log_get_rows (GinLog *self);
