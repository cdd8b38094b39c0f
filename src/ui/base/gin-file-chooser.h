/* The desktop's file chooser, for records. */
#pragma once

#include <gtk/gtk.h>

typedef void (*GinFileChosen) (GtkWidget *parent, GFile *file);

/* Asks for a record to open, or with a @new_name for where to save one. Calls @callback only if a
 * file is chosen. */
void gin_choose_record_file (GtkWidget *parent, const char *title, const char *new_name,
                             GinFileChosen callback);
