/* Shows a list of GinRow, to be read row by row with Up and Down.
 *
 * The panels change all their rows at each move, so the widgets of rows that have gone are kept,
 * hidden, for the rows to come.
 *
 * Properties: hides-hands (whose cards are in sight already); leads-on (Down on the last row goes
 * on to the next control, instead of saying that the list ends). */
#pragma once

#include "ui/widgets/gin-item-box.h"

#define GIN_TYPE_ROW_LIST (gin_row_list_get_type ())
G_DECLARE_FINAL_TYPE (GinRowList, gin_row_list, GIN, ROW_LIST, GinItemBox)

/* Shows just this text, as one row: a label that Tab reaches, with no selection to be spoken. */
void gin_row_list_set_text (GinRowList *self, const char *text);

/* Shows just these rows, and takes the array. */
void gin_row_list_take_rows (GinRowList *self, GPtrArray *rows);
