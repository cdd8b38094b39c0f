/* A page of rows over the table: the summary of a hand, or the score sheet. */
#pragma once

#include <adwaita.h>

#define GIN_TYPE_SHEET_PAGE (gin_sheet_page_get_type ())
G_DECLARE_FINAL_TYPE (GinSheetPage, gin_sheet_page, GIN, SHEET_PAGE, AdwBin)

typedef struct
{
  const char *label; /* NULL for no button */
  const char *action;
} GinSheetButton;

/* Shows @rows with the focus on the first. Down from the last row reaches @primary. */
void gin_sheet_page_show (GinSheetPage *self, const char *title, GListModel *rows,
                          GinSheetButton primary, GinSheetButton secondary);
