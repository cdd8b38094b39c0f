/* Words for what is wrong with a record or a line of cards. */
#pragma once

#include "engine/gin-parse-error.h"

/* The cause alone, as a sentence. */
char *gin_parse_error_reason (const GinParseError *parse_error);

/* "NAME:LINE: reason". */
char *gin_parse_error_message (const GinParseError *parse_error, const char *name);

/* That @name is no game, and which names are. */
char *gin_parse_error_unknown_game (const char *name);
