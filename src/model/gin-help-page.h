/* Reads a Mallard help page into rows, for machines that have no help viewer. */
#pragma once

#include "model/gin-row.h"

/* A list of GinRow that starts with the page's title. Titles, paragraphs, list items and table
 * rows each become a row; other markup gives only its text. */
GListModel *gin_help_page_read (GBytes *source, GError **error);
