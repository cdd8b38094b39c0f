/* A page of rows over the table: the summary of a hand, the score sheet, or an invitation. */
#pragma once

#include <adwaita.h>

#define GIN_TYPE_SHEET_PAGE (gin_sheet_page_get_type ())
G_DECLARE_FINAL_TYPE (GinSheetPage, gin_sheet_page, GIN, SHEET_PAGE, AdwBin)

typedef struct
{
  const char *label; /* NULL for no button */
  const char *action;
} GinSheetButton;

/* Down from the last row reaches @primary. Rows that show a hand also get a button to review it. */
void gin_sheet_page_fill (GinSheetPage *self, const char *title, GListModel *rows,
                          GinSheetButton primary, GinSheetButton secondary);

/* Focuses the first row. */
void gin_sheet_page_enter (GinSheetPage *self);
