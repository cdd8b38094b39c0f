/* What the widgets that share out room need. */
#pragma once

#include <gtk/gtk.h>

/* Enlarges @pixels half as fast as @widget's text has been enlarged from GNOME's default, so that
 * large text brings larger cards and panels, and still leaves room for itself. */
int gin_scale_with_text (GtkWidget *widget, int pixels);

int gin_widget_minimum (GtkWidget *widget, GtkOrientation orientation);
int gin_widget_minimum_height (GtkWidget *widget, int width);

/* Allocates @child, with @x counted from the side on which the language's lines start. */
void gin_widget_put (GtkWidget *child, int x, int y, int width, int height);
