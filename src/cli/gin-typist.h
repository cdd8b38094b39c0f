/* A person's lines from standard input, as moves, questions and chat. A move that comes from a pipe
 * before its turn waits for it, so a script can send its moves all at once. */
#pragma once

#include "model/game/gin-game.h"

typedef struct GinTypist GinTypist;

typedef enum
{
  GIN_TYPIST_PLAYING,
  GIN_TYPIST_STOPPED, /* for now, by asking to */
  GIN_TYPIST_RAN_OUT, /* a move is due and the input has ended */
} GinTypistState;

/* Calls @wake when there is something for gin_typist_proceed() to do. */
GinTypist *gin_typist_new (GinGame *game, GSourceOnceFunc wake, gpointer data);
void gin_typist_free (GinTypist *typist);

/* Acts on the lines that can be acted on.  */
GinTypistState gin_typist_proceed (GinTypist *typist);

/* Reads the hand out if it is this player's move. */
void gin_typist_prompt (GinTypist *typist);
