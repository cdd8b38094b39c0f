/* A person's lines from standard input, as moves, questions and chat. A move that comes from a pipe
 * before its turn waits for it, so a script can send its moves all at once. */
#pragma once

#include "model/game/gin-chat.h"
#include "model/game/gin-game.h"
#include "model/online/gin-listing.h"

typedef struct GinTerminalInput GinTerminalInput;

typedef enum
{
  GIN_TERMINAL_INPUT_PLAYING,
  GIN_TERMINAL_INPUT_STOPPED, /* for now, by asking to */
  GIN_TERMINAL_INPUT_RAN_OUT, /* a move is due and the input has ended */
} GinTerminalInputState;

/* Calls @wake when there is something for gin_terminal_input_proceed() to do. */
GinTerminalInput *gin_terminal_input_new (GinGame *game, GinChat *chat, GinListing *listing,
                                          GSourceOnceFunc wake, gpointer data);
void gin_terminal_input_free (GinTerminalInput *input);

/* Acts on the lines that can be acted on.  */
GinTerminalInputState gin_terminal_input_proceed (GinTerminalInput *input);

/* Reads the hand out if it is this player's move. */
void gin_terminal_input_prompt (GinTerminalInput *input);
