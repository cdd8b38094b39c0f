/* Says things to a screen reader without moving the focus.
 *
 * A reader that listens for announcements gets one. Orca 43 ignores those, but speaks and brailles
 * a change to the focused widget's description. */
#pragma once

#include <gtk/gtk.h>

/* Call it after any relabelling or change of focus, which would cut the speech off. A screen
 * reader ignores a window that is not active, so the last few things said there wait until it is.
 */
void gin_announce (GtkWidget *widget, const char *text);

/* Makes sure that the first focus of a window about to be shown is spoken, and then says @text, if
 * any. Whatever is announced in the window until then is held back and said with it. A focus that
 * moves later, while the window is not active, is spoken when it is. */
void gin_announce_first_focus (GtkWindow *window, const char *text);

/* Says @text once the focus is inside @content. A dialog inside the window takes it some frames
 * late, which would cut the speech off. */
void gin_announce_on_focus (GtkWidget *content, const char *text);

/* Makes sure that the new value of a slider or a spin button is spoken, which before GTK 4.14 it is
 * not. */
void gin_control_speak_changes (GtkWidget *control, GtkAdjustment *adjustment);
