/* What a player is asked before a move that they may regret, and what each answer does. */
#pragma once

#include "model/game/gin-game.h"

enum
{
  GIN_MAX_ANSWERS = 3
};

typedef enum
{
  GIN_ANSWER_PLAIN,
  GIN_ANSWER_SUGGESTED,
  GIN_ANSWER_DESTRUCTIVE
} GinAnswerStyle;

typedef struct
{
  const char *id;    /* NULL after the last */
  const char *label; /* with an underscore before its mnemonic */
  GinAnswerStyle style;
} GinAnswer;

/* The first answer does nothing. */
typedef struct
{
  const char *heading;
  const char *body;
  GinAnswer answers[GIN_MAX_ANSWERS];
} GinQuestionText;

/* For a game's "asked" signal. */
GinQuestionText gin_question_for_move (GinQuestion question, const char *move);

/* These two are for a shared table, and add "stop" for the caller to follow if it @can_stop. If
 * there is no match to resign, the first says so and has no heading. */
GinQuestionText gin_question_for_resigning (GinGame *game, bool can_stop);
GinQuestionText gin_question_for_leaving (bool can_stop);

void gin_question_answer (GinGame *game, const char *id);
