/* Choosing the language, which the server shares with the programs that embed it. */
#pragma once

/* Sets the locale and finds the translations. Every program calls it first. */
void gin_language_init (void);
