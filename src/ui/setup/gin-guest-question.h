/* Asks the host whether a guest nearby may join. */
#pragma once

#include "model/history/gin-open-tables.h"

#include <gtk/gtk.h>

/* For as long as @window lasts. */
void gin_guest_question_watch (GtkWidget *window, GinOpenTables *tables);
