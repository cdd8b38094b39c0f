/* A titled list of buttons, each known by an id, which shows only while it has any.
 *
 * Signals: chosen (id), removing (id) */
#pragma once

#include <adwaita.h>

#define GIN_TYPE_BUTTON_LIST (gin_button_list_get_type ())
G_DECLARE_FINAL_TYPE (GinButtonList, gin_button_list, GIN, BUTTON_LIST, GtkBox)

GinButtonList *gin_button_list_new (const char *title);

/* With a @remove_label, a second button beside it emits "removing". */
void gin_button_list_add (GinButtonList *self, const char *id, const char *label,
                          const char *remove_label);
void gin_button_list_remove (GinButtonList *self, const char *id);

/* The first button, or NULL. */
GtkWidget *gin_button_list_get_first (GinButtonList *self);
