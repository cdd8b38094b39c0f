/* Lets a translation decline the names that it is given: docs/translating.md shows how.
 *
 * A noun's translation may list forms, as in "der König|acc=den König|it=ihn". A sentence asks for
 * one after a placeholder, as in "Sie nehmen %s{acc}." English needs neither. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Learns the forms in @translation, and returns the plain one, which lives for ever. */
const char *gin_grammar_noun (const char *translation);

/* Like g_strdup_vprintf(), and puts each noun in the form that @format asks for. */
char *gin_grammar_format (const char *format, va_list arguments) G_GNUC_PRINTF (1, 0);

/* Makes the letter at @position a capital. */
void gin_grammar_capitalize (GString *text, gsize position);

/* As Inés and Hilda do, but not Hielo. */
bool gin_grammar_starts_with_sound_of_i (const char *word);
