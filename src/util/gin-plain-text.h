/* What a name or a chat message may hold. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Whether @text is one line of 1 to @max_chars, with nothing in it that a terminal would obey. This
 * is the test for text that a table or a leaderboard has already taken. @text may be NULL. */
bool gin_text_is_safe (const char *text, int max_chars);
/* Whether it also has something to show, as new text must. */
bool gin_text_is_plain (const char *text, int max_chars);
/* Makes any text safe, except that the result may be empty. */
char *gin_text_make_plain (const char *text, int max_chars);
