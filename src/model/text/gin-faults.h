/* Words for what is wrong with a record or a line of cards. */
#pragma once

#include "engine/gin-fault.h"

/* The cause alone, as a sentence. */
char *gin_fault_reason (const GinFault *fault);

/* "NAME:LINE: reason". */
char *gin_fault_message (const GinFault *fault, const char *name);

/* That @name is no game, and which names are. */
char *gin_fault_unknown_game (const char *name);
