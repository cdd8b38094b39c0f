/* What the eye sees of a GinRow: its words or its title, then its cards, then its values. */
#pragma once

#include "model/base/gin-row.h"

#include <gtk/gtk.h>

GtkWidget *gin_row_face_new (GinRow *row, bool hides_hands);

/* Whether the face of one row has the parts to show the other. */
bool gin_row_face_fits_both (GinRow *a, GinRow *b);

/* Shows @row in a face that fits it. */
void gin_row_face_fill (GtkWidget *face, GinRow *row);
