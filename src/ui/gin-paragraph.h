/* A wrapping label whose widths come from its font, not from its words.
 *
 * GtkLabel lays its text out anew for its least width, for its natural width and for the height at
 * each, and Pango shapes a line again at each place where it might break. Here the words are laid
 * out only for the width that they are given. */
#pragma once

#include <gtk/gtk.h>

/* The label's "width-chars" and "max-width-chars" become its least and its natural width. Without
 * the second, the natural width is that of its words on one line. */
void gin_paragraph_attach (GtkLabel *label);

/* Shows @text so that no line breaks between a word and its number, as in "Deadwood 36". */
void gin_paragraph_set_text (GtkLabel *label, const char *text);

/* One line, which asks for the width of a letter and is cut short to what it is given. */
void gin_paragraph_attach_line (GtkLabel *label);
