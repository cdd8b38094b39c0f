/* One line of anything that is read row by row: a panel, a summary, the log. Its text is whole
 * sentences, and says all that its title, values and cards show. A row does not change once it is
 * in a list. */
#pragma once

#include "model/base/gin-card-list.h"

typedef enum
{
  GIN_ROW_PLAIN,
  GIN_ROW_HEADLINE,
  GIN_ROW_BANNER, /* the first line of its title is very large */
  GIN_ROW_ANSWER, /* and here it is bold */
  GIN_ROW_HEADING,
  GIN_ROW_NOTE,
  GIN_ROW_HAND,       /* its cards are the point, and are shown large */
  GIN_ROW_SMALL_HAND, /* one of several */
  GIN_ROW_COLUMNS,    /* its values head the columns below */
  GIN_ROW_TOTAL,
  GIN_ROW_STANDING, /* the score, under a banner */
  GIN_ROW_KEY,      /* its values are keys to press */
  GIN_ROW_LINK,     /* its title is there to be copied */
  GIN_ROW_QR_CODE,  /* its title is shown as one */
  GIN_ROW_CHAT,
  GIN_ROW_OWN_CHAT,
} GinRowStyle;

#define GIN_TYPE_ROW (gin_row_get_type ())
G_DECLARE_FINAL_TYPE (GinRow, gin_row, GIN, ROW, GinModel)

GinRow *gin_row_new (const char *text);
GinRow *gin_row_take (char *text);

/* An array that owns its rows. */
GPtrArray *gin_rows_new (void);

/* Adds a row that is only @text, which it takes. */
void gin_rows_add (GPtrArray *rows, GinRowStyle style, char *text);

/* Adds a row that shows @title, and says @text, which it takes. Returns it, to be added to. */
GinRow *gin_rows_add_titled (GPtrArray *rows, GinRowStyle style, const char *title, char *text);

/* Adds a row that shows @title and @value, and says @text, which it takes. */
void gin_rows_add_value (GPtrArray *rows, const char *title, const char *value, char *text);

/* The rows' texts as one. */
char *gin_rows_join (const GPtrArray *rows);

void gin_row_set_title (GinRow *self, const char *title);
void gin_row_set_style (GinRow *self, GinRowStyle style);
void gin_row_add_value (GinRow *self, const char *value);
void gin_row_add_number (GinRow *self, int number);

/* Gives the row cards to show, and returns their empty list. */
GinCardList *gin_row_add_cards (GinRow *self);

const char *gin_row_get_text (GinRow *self);
const char *gin_row_get_title (GinRow *self);
GinRowStyle gin_row_get_style (GinRow *self);
/* The style as a class for a style sheet. */
const char *gin_row_get_style_name (GinRow *self);
const GPtrArray *gin_row_get_values (GinRow *self);
GinCardList *gin_row_get_cards (GinRow *self);
