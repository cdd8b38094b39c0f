/* Small calls that differ between the oldest GTK that we support and the newest. */
#pragma once

#include <adwaita.h>
#include <stdbool.h>

/* Speaks through GTK's own call, and returns false where there is none. */
bool gin_accessible_announce (GtkWidget *widget, const char *text);

/* False if the desktop has animations off, or, from GTK 4.22, has Reduced Motion on. */
bool gin_widget_may_animate (GtkWidget *widget);

/* Gives @widget the style class "reduced-motion" while that is on. GTK's own media query for it is
 * an error in a style sheet before 4.22. */
void gin_widget_style_reduced_motion (GtkWidget *widget);

/* Whether we are in a Flatpak, which hides the desktop's programs and the player's files. */
bool gin_is_sandboxed (void);

GdkRGBA gin_widget_get_color (GtkWidget *widget);
