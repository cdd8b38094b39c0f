/* Keys and the wheel in forms and rows of buttons, where GTK's own handling would surprise. */
#pragma once

#include <gtk/gtk.h>

/* Has every arrow key step through the buttons in @box, and back out at the start. GTK goes by
 * position, which a listener cannot know. */
void gin_box_step_with_arrows (GtkWidget *box);

/* Has Enter press @button from anywhere in @form that has no other use for it. */
void gin_form_set_main_button (GtkWidget *form, GtkWidget *button);

/* Has the wheel over @control scroll the form, and leave the value alone. */
void gin_control_ignore_wheel (GtkWidget *control);
