/* Shows a list model as one stop for Tab, with the arrow keys moving between its items.
 *
 * GTK's own lists lose the focus or fall silent under a screen reader when they are sorted. Here
 * an item keeps its widget for as long as it is in the model, and when the focused item leaves,
 * the focus goes to its neighbour first.
 *
 * Its role is group, not list: Orca recites a list's length on the way in, and gets it wrong, since
 * GTK does not report children that are added.
 *
 * Properties: model; current (the position that has or last had the focus); is-list;
 * click-activates; selects.
 * Signals: activated (position), on Enter or Space, and on a click unless that is switched off. If
 * the box selects, Space and a click give toggled (position) instead. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

#define GIN_TYPE_ITEM_BOX (gin_item_box_get_type ())
G_DECLARE_DERIVABLE_TYPE (GinItemBox, gin_item_box, GIN, ITEM_BOX, GtkWidget)

struct _GinItemBoxClass
{
  GtkWidgetClass parent_class;
  /* Returns a GtkButton for an item that takes the focus, or any widget for one that does not. */
  GtkWidget *(*create_widget) (GinItemBox *self, gpointer item);
  /* For the widget of an item that has gone. Unless this is overridden, it is unparented. */
  void (*remove_widget) (GinItemBox *self, GtkWidget *widget);
  /* Returns whether the arrow key was used. */
  bool (*arrow_pressed) (GinItemBox *self, GtkDirectionType direction);
};

/* If it is no list, each item is a control of its own, and a stop for Tab. */
bool gin_item_box_is_list (GinItemBox *self);

/* A button that a screen reader knows as a list item, or as a button if @self is no list. */
GtkWidget *gin_item_box_new_button (GinItemBox *self, GtkWidget *child);

/* The item that a child shows. */
gpointer gin_item_box_item_of (GtkWidget *child);

gpointer gin_item_box_get_model (GinItemBox *self);
int gin_item_box_count (GinItemBox *self);
int gin_item_box_get_current (GinItemBox *self);
void gin_item_box_set_current (GinItemBox *self, int position);

/* Changes the model and the current item together, so that the focus moves only once. */
void gin_item_box_show (GinItemBox *self, GListModel *model, int position);

/* Focuses the item, and says it again if it had the focus already. False if there is none. */
bool gin_item_box_focus (GinItemBox *self, int position);

/* For a list that stands upright: Up and Down move along it, and say where it ends. */
bool gin_item_box_step_vertically (GinItemBox *self, GtkDirectionType direction);

/* For a list that lies across: Left and Right go round it. */
bool gin_item_box_step_sideways (GinItemBox *self, GtkDirectionType direction);
