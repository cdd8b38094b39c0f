/* Mends the names that GTK's own widgets give a screen reader. */
#pragma once

#include <gtk/gtk.h>

/* Names the parts of a @widget that GTK or libadwaita has built. GTK 4.8 calls a nameless part by
 * its type, such as "GtkListBox", and 4.18 to 4.24 leave a menu's items with no name. */
void gin_widget_name_parts (GtkWidget *widget);

/* Leaves each icon button within @widget to its own name. Before 4.12 GTK makes the icon its label,
 * which is spoken first, as "GtkImage", and has the tooltip say the name again. */
void gin_widget_name_icons (GtkWidget *widget);

/* Like setting "menu-model", but the menu is built when it is first opened. It is named after the
 * button's tooltip, and gives the focus back to the table when it closes. */
void gin_menu_button_offer (GtkMenuButton *button, GMenuModel *menu);
