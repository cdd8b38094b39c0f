/* One thing to read on a page of the handbook: a title, a paragraph, an item or a table's row.
 *
 * Property: label (all of it as plain text, to be spoken). */
#pragma once

#include <glib-object.h>

typedef enum
{
  GIN_HELP_PARAGRAPH,
  GIN_HELP_TITLE,
  GIN_HELP_HEADING,
  GIN_HELP_ITEM, /* its cells are a bullet or a number, and the text */
  GIN_HELP_NOTE,
  GIN_HELP_WARNING,
  GIN_HELP_EXAMPLE,
  GIN_HELP_COLUMNS, /* the head of a table */
  GIN_HELP_ROW,
} GinHelpKind;

#define GIN_TYPE_HELP_BLOCK (gin_help_block_get_type ())
G_DECLARE_FINAL_TYPE (GinHelpBlock, gin_help_block, GIN, HELP_BLOCK, GObject)

struct _GinHelpBlock
{
  GObject parent_instance;
  GinHelpKind kind;
  char *label;
  GStrv cells;   /* Pango markup, to be shown side by side */
  char *link;    /* "page" or "page#section", if it holds a link */
  char *section; /* the id of the section that it heads, if any */
};

/* Takes @label and @cells. */
GinHelpBlock *gin_help_block_new (GinHelpKind kind, char *label, GStrv cells);
