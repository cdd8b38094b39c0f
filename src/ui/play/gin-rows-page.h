/* A page of rows over the table: the summary of an earlier hand, the score sheet, or an invitation.
 */
#pragma once

#include <adwaita.h>

#define GIN_TYPE_ROWS_PAGE (gin_rows_page_get_type ())
G_DECLARE_FINAL_TYPE (GinRowsPage, gin_rows_page, GIN, ROWS_PAGE, AdwBin)

enum
{
  GIN_PAGE_BUTTONS = 4
};

typedef struct
{
  const char *label; /* NULL for no button */
  const char *action;
} GinPageButton;

/* Down from the last row reaches the first button, which is the main one. */
void gin_rows_page_fill (GinRowsPage *self, const char *title, GListModel *rows,
                         const GinPageButton buttons[GIN_PAGE_BUTTONS]);

/* Focuses the first row. */
void gin_rows_page_enter (GinRowsPage *self);

void gin_rows_page_focus (GinRowsPage *self, int position);
