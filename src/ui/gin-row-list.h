/* Shows a list of GinRow, to be read row by row with Up and Down. */
#pragma once

#include "ui/gin-item-box.h"

#define GIN_TYPE_ROW_LIST (gin_row_list_get_type ())
G_DECLARE_FINAL_TYPE (GinRowList, gin_row_list, GIN, ROW_LIST, GinItemBox)

/* Lets Down on the last row go on to the next control, instead of saying that the list ends. */
void gin_row_list_set_leads_on (GinRowList *self, bool leads_on);

/* Shows just this text, as one row: a label that Tab reaches, with no selection to be spoken. */
void gin_row_list_set_text (GinRowList *self, const char *text);
